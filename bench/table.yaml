# Reads the tables that Data makes.
game: bench
match: match_id
time: t
type: type
player: player
team: team
x: x
y: y
events:
  spawn: spawn
  move: move
  shot: {as: shot, weapon: weapon}
  hit: {as: hit, target: target, damage: damage, weapon: weapon}
  kill: {as: kill, target: target, weapon: weapon}
other_events: keep
