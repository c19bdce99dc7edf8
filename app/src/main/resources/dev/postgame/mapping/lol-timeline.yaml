# League of Legends, from Riot's match-v5: X_timeline.json has the events, and X.json the roster.
game: lol
title: League of Legends
files: "*_timeline.json"
rows: frames.events
file_match: ([^/]+?)(_timeline)?\.json
sources:
  summary: {files: "*_*.json"}
  positions: {files: "*_timeline.json", rows: frames.participantFrames}

details_from: summary
map: if(mapId = 11, 'Summoner''s Rift', 'Map ' || mapId)
started_at: gameStartTimestamp
tags: {build: gameVersion, mode: gameMode}
bounds: {width: 15000, height: 15000}
y_axis: up
players: {from: summary, rows: participants, id: summonerName, slot: participantId, team: teamId}
teams: {from: summary, rows: teams, id: teamId, name: "if(teamId = 100, 'Blue side', 'Red side')"}
nobody: [0] # towers and minions

time: timestamp
type: type
player: coalesce(killerId, creatorId, participantId)
x: position.x
y: position.y
events:
  CHAMPION_KILL:
    as: kill
    target: victimId
    target_x: position.x
    target_y: position.y
    assists: assistingParticipantIds
  CHAMPION_SPECIAL_KILL: ignore # repeats a kill
  WARD_PLACED:
    - {as: x-ward-placed, where: wardType <> 'UNDEFINED'}
    - {as: x-other-placed, where: wardType = 'UNDEFINED'}
  # Here teamId is the team that lost the building.
  BUILDING_KILL: {as: x-building-kill, team: 300 - teamId}
  GAME_END: {as: match_end, winner: winningTeam}
  each minute: {as: move, from: positions, player: participantId, x: position.x, y: position.y}
other_events: keep

statistics:
  - {key: wards_placed, event: x-ward-placed}
  - {key: wards_killed, event: x-ward-kill}
  - {key: items_purchased, event: x-item-purchased}
  - {key: dragons, event: x-elite-monster-kill, where: {monsterType: DRAGON}}
  - {key: barons, event: x-elite-monster-kill, where: {monsterType: BARON_NASHOR}}
  - {key: heralds, event: x-elite-monster-kill, where: {monsterType: RIFTHERALD}}
  - {key: towers, event: x-building-kill, where: {buildingType: TOWER_BUILDING}}
  - {key: inhibitors, event: x-building-kill, where: {buildingType: INHIBITOR_BUILDING}}
