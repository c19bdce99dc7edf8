# Has dates for times, no type, and no bounds.
game: maze
time: When
time_format: "%d/%m/%Y %H:%M:%S"
player: tester
x: east
y: north
events:
  log: x-step
