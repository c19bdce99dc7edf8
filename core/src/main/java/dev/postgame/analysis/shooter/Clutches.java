package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.Roster;
import dev.postgame.timeline.LivePlayerState;
import java.util.HashMap;
import java.util.Map;

/** Finds rounds that a team won after it was down to one player. */
final class Clutches implements MatchListener {
  private record Clutch(int player, long since, int opponents) {}

  private final ShooterAnalysis shooter;
  private final Map<Integer, Clutch> byTeam = new HashMap<>();
  private boolean decided;

  Clutches(ShooterAnalysis shooter) {
    this.shooter = shooter;
  }

  @Override
  public Phase phase() {
    return Phase.AFTER_STATE;
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.KILL
        || kind == EventKinds.LEAVE
        || kind == EventKinds.ROUND_START
        || kind == EventKinds.ROUND_END;
  }

  @Override
  public void on(EventBatch events, int i) {
    switch (events.kind(i)) {
      case EventKinds.KILL -> lost(events.target(i), events.time(i));
      case EventKinds.LEAVE -> lost(events.actor(i), events.time(i));
      case EventKinds.ROUND_START -> {
        byTeam.clear();
        decided = false;
      }
      default -> decide(events, i);
    }
  }

  private void lost(int gone, long time) {
    if (gone == Roster.NONE) {
      return;
    }
    int team = shooter.teamOf(gone);
    int survivor = Roster.NONE;
    int opponents = 0;
    for (int player = 0; !decided && player < shooter.roster().playerCount(); player++) {
      LivePlayerState life = shooter.states().of(player);
      if (!life.isAlive()) {
        continue;
      }
      if (life.team() != team) {
        opponents++;
      } else if (survivor == Roster.NONE) {
        survivor = player;
      } else {
        return;
      }
    }
    Clutch earlier = byTeam.get(team);
    if (survivor != Roster.NONE
        && opponents > 0
        && (earlier == null || earlier.player != survivor)) {
      byTeam.put(team, new Clutch(survivor, time, opponents));
    }
  }

  private void decide(EventBatch events, int i) {
    Clutch clutch = byTeam.get(events.team(i));
    if (clutch != null) {
      shooter.ledger().credit(clutch.player, ShooterColumns.CLUTCHES_WON, 1, events, i);
      shooter.moment(
          clutch.since,
          events.time(i),
          "clutch",
          shooter.roster().name(clutch.player)
              + " wins the round alone against "
              + clutch.opponents,
          clutch.player);
    }
    byTeam.clear();
    decided = true;
  }
}
