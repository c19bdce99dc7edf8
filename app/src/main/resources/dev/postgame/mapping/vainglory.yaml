# Vainglory's match telemetry: one JSON array of events a match.
game: vainglory
title: Vainglory

time: time
type: type
# Both teams may have the same hero. Minions and turrets are nobody.
player: if(coalesce(payload.IsHero, 1) = 1, payload.Team || '/' || payload.Actor, NULL)
player_name: trim(payload.Actor, '*')
team: payload.Team
x: payload.Position[1]
y: payload.Position[3]
z: payload.Position[2]

events:
  PlayerFirstSpawn: spawn
  KillActor:
    - as: kill
      where: payload.TargetIsHero
      target: payload.KilledTeam || '/' || payload.Killed
    - as: x-other-kill
      where: payload.TargetIsHero = 0
  DealDamage:
    - as: hit
      where: payload.TargetIsHero
      # The log does not say whose hero was hit.
      target: if(payload.Team = 'Left', 'Right/', 'Left/') || payload.Target
      damage: payload.Delt
      weapon: payload.Source
    - as: x-other-damage
      where: payload.TargetIsHero = 0
other_events: keep

statistics:
  - {key: other_kills, event: x-other-kill}
  - {key: hero_damage, event: hit, field: damage, total: sum}
  - {key: items_bought, event: x-buy-item}
  - {key: gold_spent, event: x-buy-item, field: Cost, total: sum}
  - {key: abilities_used, event: x-use-ability}
