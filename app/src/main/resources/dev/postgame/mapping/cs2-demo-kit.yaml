# Counter-Strike 2, as cs2-demo-analysis-kit exports a demo: a zip of JSON tables a map.
game: cs2-demo-kit
title: Counter-Strike 2 demos
file_match: ([^/]+?)(\.zip)?/[^/]+$

sources:
  info: {files: match.json}
  sides:
    query: SELECT _match, unnest([teamA, teamB], recursive := true) FROM info
  roster: {files: players.json}
  rounds: {files: rounds.json}
  kills: {files: kills.json}
  damages: {files: damages.json}
  bombs: {files: bombs.json}
  changes:
    query: |
      SELECT * FROM (SELECT _file, _line, _match, startTick,
          unnest(['teamA', 'teamB']) AS team, upper(unnest([teamASide, teamBSide])) AS side FROM rounds)
      QUALIFY side IS DISTINCT FROM lag(side) OVER (PARTITION BY _file, team ORDER BY startTick)
  # Each track holds columns, whose values after the first are deltas.
  shots:
    files: shots.json
    rows: tracks
    query: |
      SELECT _file, _line, _match, playerIndex, weapon, sum(tick) OVER track AS tick
      FROM (SELECT _file, _line, _match, playerIndex, generate_subscripts(tick, 1) AS i,
          unnest(tick) AS tick, weaponDict[unnest(weapon) + 1] AS weapon FROM shots)
      WINDOW track AS (PARTITION BY _file, _line ORDER BY i)
  samples:
    files: replay.json
    rows: rounds.players
    query: |
      SELECT _file, _line, _match, playerIndex, flags, place, startTick + (i - 1) * tickStep AS tick,
        sum(x) OVER track AS x, sum(y) OVER track AS y, sum(z) OVER track AS z
      FROM (SELECT _file, _line, _match, playerIndex, startTick, tickStep,
          generate_subscripts(x, 1) AS i, unnest(x) AS x, unnest(y) AS y, unnest(z) AS z,
          unnest(flags) AS flags, placeDict[nullif(unnest(place) + 1, 0)] AS place FROM samples)
      WINDOW track AS (PARTITION BY _file, _line ORDER BY i)
  grenades:
    files: grenades.json
    query: |
      SELECT grenades.*, place FROM grenades ASOF LEFT JOIN samples
        ON grenades._match = samples._match AND throwerIndex = playerIndex AND throwTick >= samples.tick

details_from: info
map: mapName
y_axis: up
maps: # the radar images' own
  de_inferno: {min_x: -2087, min_y: -1147.6, width: 5017.6, height: 5017.6}
  de_mirage: {min_x: -3230, min_y: -3407, width: 5120, height: 5120}
  de_nuke: {min_x: -3453, min_y: -4281, width: 7168, height: 7168}
  de_overpass: {min_x: -4831, min_y: -3543.8, width: 5324.8, height: 5324.8}
teams: {from: sides, id: name, slot: teamKey}
players:
  from: roster
  id: steamId64
  name: name
  team: teamKey
  slot: row_number() OVER (PARTITION BY _file ORDER BY _line) - 1
rules: {kill_points: 0, posthumous_ms: 10000}

time: tick
ticks_per_second: 64
events:
  start: {as: round_start, from: rounds, time: startTick}
  end: {as: round_end, from: rounds, time: endTick, winner: winnerTeamKey}
  side: {as: x-side, from: changes, time: startTick, team: team, fields: [side]}
  move: {as: move, from: samples, where: flags & 1, player: playerIndex, x: x, y: y, z: z}
  shot:
    as: shot
    from: shots
    where: NOT regexp_matches(weapon, 'knife|bayonet|grenade|flashbang|molotov|decoy')
    player: playerIndex
    weapon: replace(weapon, 'weapon_', '')
  hit:
    as: hit
    from: damages
    player: attackerIndex
    target: victimIndex
    weapon: weapon
    damage: healthDamageRaw
    health: victimHealthBefore - healthDamage
    headshot: hitgroup = 'head'
  kill:
    as: kill
    from: kills
    player: killerIndex
    x: killerPosition.x
    y: killerPosition.y
    z: killerPosition.z
    target: victimIndex
    target_x: victimPosition.x
    target_y: victimPosition.y
    target_z: victimPosition.z
    weapon: weapon
    headshot: headshot
    assists: assisterIndex
  bomb:
    as: x-bomb
    from: bombs
    player: actorIndex
    x: position.x
    y: position.y
    z: position.z
    fields: {action: type, site: site}
  objective:
    as: objective
    from: bombs
    where: type IN ('planted', 'defused')
    player: actorIndex
    name: concat('bomb ', type)
    points: 0
  grenade:
    as: x-grenade
    from: grenades
    time: throwTick
    player: throwerIndex
    x: throwPosition.x
    y: throwPosition.y
    z: throwPosition.z
    fields: [grenade, place]

statistics:
  - {key: bomb_plants, event: x-bomb, where: {action: planted}}
  - {key: bomb_defuses, event: x-bomb, where: {action: defused}}
