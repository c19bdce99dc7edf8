-- What schema 1 has beside the tables that the package dev.postgame.table defines; docs/library.md describes it.
-- There are no indexes or constraints: they would slow imports as the library grows.

CREATE TABLE postgame (schema_version INTEGER, storage_version VARCHAR);

CREATE TABLE teams (match_key VARCHAR, id VARCHAR, name VARCHAR, career VARCHAR);
CREATE TABLE players (match_key VARCHAR, id VARCHAR, name VARCHAR, team VARCHAR, career VARCHAR);
CREATE TABLE files (match_key VARCHAR, file VARCHAR, path VARCHAR, size BIGINT, modified_ns BIGINT);
CREATE TABLE definitions (
  table_name VARCHAR, column_name VARCHAR, label VARCHAR, unit VARCHAR, definition VARCHAR, total VARCHAR
);

-- How a match is known again, and which sets of files need not be read again.
CREATE TABLE anchors (match_key VARCHAR, anchor VARCHAR, opening VARCHAR, events BIGINT, files BIGINT);
CREATE TABLE readings (signature VARCHAR, match_key VARCHAR);

-- Made anew, with a total for each statistic, whenever players gains a column.
CREATE VIEW careers AS
SELECT game, career AS player, mode(name) AS name, count(*) AS matches, count(*) FILTER (team = winner) AS wins
FROM players JOIN (SELECT match_key, game, winner FROM matches) USING (match_key)
WHERE career IS NOT NULL
GROUP BY game, career;
