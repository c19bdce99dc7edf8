# Has each key, and each way to name a match or a player.
players:
  p1: {name: Anvil, also: [p1-alt]}
  p4: {side: blue}
  week-1/p3: {name: Stand-in}
teams:
  red: {name: Red Bolts, also: [RED]}
matches:
  warm-up: {exclude: true}
  week-1: {exclude: no, sides: {p3: blue}}
  final@2030-03-03: {winner: blue, series: title, note: forfeit, video: "https://example.org/final"}
  final@2030-03-04T18:00:00Z: {winner: draw, series: title}
