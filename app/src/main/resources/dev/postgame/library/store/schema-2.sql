-- What schema 2 adds, beside the last four columns of matches.

CREATE TABLE reports (match_key VARCHAR, format BIGINT, report BLOB, digest VARCHAR, figures BLOB, layout BLOB);
CREATE TABLE game_columns (
  game VARCHAR, table_name VARCHAR, key VARCHAR, column_name VARCHAR, position BIGINT, type VARCHAR, label VARCHAR,
  unit VARCHAR, definition VARCHAR, total VARCHAR, is_primary BOOLEAN
);
CREATE TABLE run_tables (game VARCHAR, paths VARCHAR[], tables JSON);
CREATE TABLE run_problems (paths VARCHAR[], problems JSON);

-- The columns that a match has beside those that its game declares, as that match describes them.
CREATE TABLE postgame_match_columns (
  match_key VARCHAR, game VARCHAR, table_name VARCHAR, key VARCHAR, column_name VARCHAR, position BIGINT, type VARCHAR,
  label VARCHAR, unit VARCHAR, definition VARCHAR, total VARCHAR, is_primary BOOLEAN
);

-- How a match is known again, in place of anchors. Its lists are joined by commas.
CREATE TABLE postgame_identities (
  match_key VARCHAR, content VARCHAR, roster VARCHAR, events BIGINT, files BIGINT, anchors VARCHAR, superseded VARCHAR,
  logs VARCHAR, sketch BLOB
);
INSERT INTO postgame_identities
SELECT match_key, NULL, '', max(events), max(files), string_agg(anchor, ','), '', '', NULL FROM anchors GROUP BY match_key;
DROP TABLE anchors;

-- Starts and ends that were set by hand, in seconds of the epoch, with the logs' paths as a JSON array.
CREATE TABLE postgame_match_times (game VARCHAR, start_second BIGINT, end_second BIGINT, logs VARCHAR);

-- Names that players gave up during a match.
CREATE TABLE postgame_former_names (name VARCHAR, id VARCHAR);

-- What files of corrections say, and what that changes in each match. All other tables stay as logged.
CREATE TABLE corrections (
  subject VARCHAR, id VARCHAR, key VARCHAR, value VARCHAR, file VARCHAR, line BIGINT, path VARCHAR
);
CREATE TABLE corrected_values (
  match_key VARCHAR, subject VARCHAR, id VARCHAR, key VARCHAR, logged VARCHAR, corrected VARCHAR
);

CREATE VIEW corrected_matches AS
SELECT match_key, m.id, m.game, m.game_tag, m.started_at, m.map,
  CASE WHEN list_contains(c.keys, 'winner') THEN c.winner ELSE m.winner END AS winner, m.winner AS logged_winner,
  coalesce(c.series, m.details ->> '$.tags.series') AS series, c.note, c.video
FROM matches m LEFT JOIN (
  SELECT match_key, list(key) AS keys, max(corrected) FILTER (key = 'winner') AS winner,
    max(corrected) FILTER (key = 'series') AS series, max(corrected) FILTER (key = 'note') AS note,
    max(corrected) FILTER (key = 'video') AS video
  FROM corrected_values WHERE subject = 'match' GROUP BY match_key) c USING (match_key)
WHERE list_contains(c.keys, 'exclude') IS NOT TRUE;

CREATE VIEW corrected_teams AS
SELECT match_key, id, coalesce(c.name, t.name) AS name, t.name AS logged_name,
  coalesce(c.career, t.career) AS career, t.career AS logged_career
FROM teams t LEFT JOIN (
  SELECT match_key, id, max(corrected) FILTER (key = 'name') AS name, max(corrected) FILTER (key = 'also') AS career
  FROM corrected_values WHERE subject = 'team' GROUP BY match_key, id) c USING (match_key, id)
WHERE match_key NOT IN (SELECT match_key FROM corrected_values WHERE key = 'exclude');

CREATE VIEW corrected_players AS
SELECT match_key, id, coalesce(c.name, p.name) AS name, p.name AS logged_name,
  coalesce(c.team, p.team) AS team, p.team AS logged_team, coalesce(c.career, p.career) AS career, p.career AS logged_career
FROM players p LEFT JOIN (
  SELECT match_key, id, max(corrected) FILTER (key = 'name') AS name, max(corrected) FILTER (key = 'side') AS team,
    max(corrected) FILTER (key = 'also') AS career
  FROM corrected_values WHERE subject = 'player' GROUP BY match_key, id) c USING (match_key, id)
WHERE match_key NOT IN (SELECT match_key FROM corrected_values WHERE key = 'exclude');

CREATE OR REPLACE VIEW head_to_head AS
SELECT m.game, mode(a.name) AS team, mode(b.name) AS opponent, count(*) AS matches,
  count(*) FILTER (m.winner = a.id) AS wins, count(*) FILTER (m.winner = b.id) AS losses, m.game_tag
FROM corrected_matches m JOIN corrected_teams a USING (match_key) JOIN corrected_teams b USING (match_key)
WHERE a.career <> b.career
GROUP BY m.game, m.game_tag, a.career, b.career;

CREATE OR REPLACE VIEW results_by_map AS
SELECT m.game, m.map, mode(t.name) AS team, count(*) AS matches,
  count(*) FILTER (m.winner = t.id) AS wins, count(*) FILTER (m.winner <> t.id) AS losses, m.game_tag
FROM corrected_matches m JOIN corrected_teams t USING (match_key)
WHERE t.career IS NOT NULL
GROUP BY m.game, m.game_tag, m.map, t.career;
