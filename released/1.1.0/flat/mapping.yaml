# Has each value at the top, ticks, running scores, and no header.
game: tick-duel
header: false
bounds: {min_x: -10, min_y: -20, width: 100, height: 200, y_axis: up}
match: column1
time: column2
ticks_per_second: 20
order: column3
type: column4
player: column5
player_name: upper(column5)
team: column6
x: column7
y: column8
z: column9
target: column10
target_name: upper(column10)
target_team: column11
target_x: column12
target_y: column13
target_z: column14
weapon: column15
damage: column16
amount: column16
points: column16
health: column17
max_health: column17
headshot: column18
assists: column19
name: column15
winner: column20
events:
  enter: join
  born: spawn
  hurt: hit
  mend: heal
  flag: objective
  died: {as: kill, player: column10, target: column5}
  slew: kill
  half: {as: round_end, scores: {column6: column16, "'blue'": column17}}
  over: match_end
other_events: ignore
