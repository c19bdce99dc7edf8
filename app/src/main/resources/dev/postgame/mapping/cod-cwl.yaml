# Call of Duty: WWII, as Activision's cwl-data has it: one JSON document a game.
game: cod-cwl
title: "Call of Duty: WWII"
files: structured-*.json
rows: events

match: id
map: map
started_at: start_time_s
tags: {series: series_id, mode: mode}
bounds: {width: 1024, height: 1024}
players: {rows: players, id: name, team: team}
teams: {rows: teams, id: name}
rules: {posthumous_ms: 60000}

time: time_ms
type: type
player: data.id
x: data.pos.x
y: data.pos.y
events:
  roundstart: round_start
  spawn: {as: spawn, where: "data.id <> '?'"}
  death:
    as: kill
    target: data.id
    player: data.attacker.id
    x: data.attacker.pos.x
    y: data.attacker.pos.y
    weapon: data.attacker.weapon
    headshot: data.attacker.means_of_death = 'head_shot'
  roundend:
    as: round_end
    scores:
      teams[1].name: data.score1
      teams[2].name: data.score2

statistics:
  - {key: spawns, event: spawn}
  - {key: deaths_by_opponents, event: kill, credit: target, opponents_only: true}
