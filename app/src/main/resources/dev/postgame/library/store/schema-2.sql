-- What schema 2 adds, beside the last four columns of matches.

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

-- How a match is known again, in place of anchors. Its lists are joined by commas.
CREATE TABLE identities (
  match_key VARCHAR, content VARCHAR, roster VARCHAR, events BIGINT, files BIGINT, anchors VARCHAR, superseded VARCHAR,
  logs VARCHAR, sketch BLOB
);
INSERT INTO identities
SELECT match_key, NULL, '', max(events), max(files), string_agg(anchor, ','), '', '', NULL FROM anchors GROUP BY match_key;
DROP TABLE anchors;

CREATE OR REPLACE VIEW head_to_head AS
SELECT m.game, mode(a.name) AS team, mode(b.name) AS opponent, count(*) AS matches,
  count(*) FILTER (m.winner = a.id) AS wins, count(*) FILTER (m.winner = b.id) AS losses, m.game_tag
FROM matches m JOIN teams a USING (match_key) JOIN teams b USING (match_key)
WHERE a.career <> b.career
GROUP BY m.game, m.game_tag, a.career, b.career;

CREATE OR REPLACE VIEW results_by_map AS
SELECT m.game, m.map, mode(t.name) AS team, count(*) AS matches,
  count(*) FILTER (m.winner = t.id) AS wins, count(*) FILTER (m.winner <> t.id) AS losses, m.game_tag
FROM matches m JOIN teams t USING (match_key)
WHERE t.career IS NOT NULL
GROUP BY m.game, m.game_tag, m.map, t.career;
