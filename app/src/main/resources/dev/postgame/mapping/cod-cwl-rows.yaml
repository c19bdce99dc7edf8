# The games of cod-cwl, flattened to a row an event, with many games a file.
game: cod-cwl
title: "Call of Duty: WWII"

match: match_id
map: map
tags: {series: series_id, mode: mode}
bounds: {width: 1024, height: 1024}
rules: {posthumous_ms: 60000}

time: time_ms
type: type
player: player
team: team
x: x
y: y
events:
  roundstart: round_start
  spawn: {as: spawn, where: "player <> '?'"}
  death:
    as: kill
    target: player
    player: attacker
    team: attacker_team
    x: attacker_x
    y: attacker_y
    weapon: weapon
    headshot: means_of_death = 'head_shot'
  roundend:
    as: round_end
    scores: {home_team: home_score, away_team: away_score}

statistics:
  - {key: spawns, event: spawn}
  - {key: deaths_by_opponents, event: kill, credit: target, opponents_only: true}
