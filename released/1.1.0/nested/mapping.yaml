# Has sources, rosters, statistics, values within rules, and each type of event.
game: relic-hunt
title: Relic Hunt
files: "*.events.json"
rows: frames.events
query: SELECT * FROM log WHERE kind <> 'Debug'
file_match: ([^/]+?)\.\w+\.\w+$
sources:
  about: {files: ["*.about.json"]}
  sides: {from: about, rows: sides}
  track:
    files: "*.track.csv"
    header: false
    query: SELECT *, column3::DOUBLE * 10 AS east FROM track

details_from: about
map: level
started_at: began
tags: {build: version, series: "'cup'"}
y_axis: up
maps:
  crypt: {min_x: -100, min_y: -50, width: 400, height: 300}
  tower: {width: 10, height: 10, y_axis: down}
players: {from: about, rows: hunters, id: account, name: nick, match: _match, slot: seat, team: side, max_health: hp}
teams: {from: sides, id: code, name: label, match: _match, slot: number}
nobody: [0, trap]
rules: {assist_ms: 2000, trade_ms: 3000, posthumous_ms: 500, kill_points: 2}

time: at
time_unit: s
start_at_first_event: true
type: kind
player: who
events:
  Begin: round_start
  Born: {as: spawn, health: life, x: "pos[1]", y: "pos[3]", z: "pos[2]"}
  Arrived: {as: join, player_name: nick, team: side, max_health: life}
  Fired: {as: shot, weapon: gun.name, order: rank}
  Hurt:
    as: hit
    target: whom
    damage: loss * 10
    health: life
    weapon: gun.name
    headshot: head
    target_x: "far[1]"
    target_y: "far[3]"
    target_z: "far[2]"
  Mended: {as: heal, target: whom, target_name: nick, target_team: side, amount: gain}
  Slain: {as: kill, target: whom, weapon: "gun.name", assists: helpers}
  Took:
    - {as: objective, where: item = 'relic', name: item, points: 3}
    - {as: x-loot, fields: {what: item, value: gold, rarity: "rarity?"}}
  Said: {as: x-said, player: null, fields: [chat.text]}
  Gone: leave
  Tick: ignore
  Ended: {as: round_end, winner: side, points: 5}
  Over: {as: match_end, winner: side}
  track: {as: move, from: track, match: _match, time: column1, player: column2, x: east, y: column4}
other_events: keep

statistics:
  - {key: finds, label: Things found, event: x-loot, total: count}
  - {key: gold, event: x-loot, field: value, total: sum, where: {what: [coin, bar]}}
  - {key: mean_gold, event: x-loot, field: value, total: mean}
  - {key: least_gold, event: x-loot, field: value, total: min}
  - {key: most_gold, event: x-loot, field: value, total: max}
  - {key: wounds, event: hit, credit: target, opponents_only: true}
