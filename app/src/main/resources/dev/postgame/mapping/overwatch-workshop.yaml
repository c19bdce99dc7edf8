# Overwatch 2, as the ScrimTime workshop mode logs it: CSV whose columns depend on the row's type.
game: overwatch
title: Overwatch 2
files: Log-*.txt
header: false
# A row may end with one or two positions, (x, height, z), whose commas have no quotes.
query: |
  SELECT *,
    concat_ws(',', *COLUMNS('^column')) AS cells,
    [split(place, ',') FOR place IN regexp_extract_all(cells, '\(([-\d., ]+)\)', 1)] AS places,
    regexp_matches(cells, ',True(,\(|$)') AS environmental,
    first(column6) OVER so_far AS team1,
    first(column7) OVER so_far AS team2,
    column2 = lag(column2) OVER so_far AS repeated
  FROM log WINDOW so_far AS (PARTITION BY _file ORDER BY _line)

map: if(column2 = 'match_start', column4, NULL)
tags:
  mode: if(column2 = 'match_start', column5, NULL)
nobody: [0] # a health pack

time: column3
time_unit: s
type: column2
team: column4
player: column5
x: places[1][1]
y: places[1][3]
z: places[1][2]
events:
  round_start: round_start
  round_end: {as: round_end, where: NOT repeated, scores: {team1: column6, team2: column7}}
  match_end: {as: match_end, scores: {team1: column5, team2: column6}}
  hero_spawn: spawn
  kill:
    - as: kill
      target: column8
      target_team: column7
      target_x: places[2][1]
      target_y: places[2][3]
      target_z: places[2][2]
      weapon: column6
    - {as: x-final-blow, target: column8, fields: [environmental]}
  damage: {as: hit, target: column8, target_team: column7, weapon: column6, damage: column11}
  healing: {as: heal, team: null, target: column8, target_team: column7, amount: column11}
  hero_swap: {as: x-hero-swap, fields: {hero: column6, before: column7}}
  offensive_assist: {as: x-offensive-assist, fields: {hero: column6}}
  defensive_assist: {as: x-defensive-assist, fields: {hero: column6}}
  ultimate_charged: {as: x-ultimate-charged, fields: {hero: column6}}
  ultimate_start: {as: x-ultimate-start, fields: {hero: column6}}
  ability_1_used: {as: x-ability, fields: {hero: column6}}
  ability_2_used: {as: x-ability, fields: {hero: column6}}
other_events: ignore

statistics:
  - {key: final_blows, event: x-final-blow, opponents_only: true, where: {environmental: false}}
  - {key: environmental_kills, event: x-final-blow, opponents_only: true, where: {environmental: true}}
  - {key: offensive_assists, event: x-offensive-assist}
  - {key: defensive_assists, event: x-defensive-assist}
  - {key: ultimates_earned, event: x-ultimate-charged}
  - {key: ultimates_used, event: x-ultimate-start}
