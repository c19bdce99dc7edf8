-- What schema 2 adds, beside the last three columns of matches.

CREATE TABLE reports (match_key VARCHAR, format BIGINT, report BLOB);
CREATE TABLE game_columns (
  game VARCHAR, table_name VARCHAR, key VARCHAR, column_name VARCHAR, position BIGINT, type VARCHAR, label VARCHAR,
  unit VARCHAR, definition VARCHAR, total VARCHAR, is_primary BOOLEAN
);
CREATE TABLE run_tables (game VARCHAR, paths VARCHAR[], tables JSON);

-- The columns that a match has beside those that its game declares, as that match describes them.
CREATE TABLE match_columns (
  match_key VARCHAR, game VARCHAR, table_name VARCHAR, key VARCHAR, column_name VARCHAR, position BIGINT, type VARCHAR,
  label VARCHAR, unit VARCHAR, definition VARCHAR, total VARCHAR, is_primary BOOLEAN
);
