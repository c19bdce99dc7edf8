package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Settings;
import java.util.ArrayDeque;
import java.util.Deque;

/** Finds first blood, multi-kills and streaks. */
final class KillMoments implements MatchListener {
  /** Kills that may become a moment. */
  private static final class KillSequence {
    long first;
    long last;
    int kills;
  }

  private static final class Killer {
    final Deque<Long> recentKills = new ArrayDeque<>();
    final KillSequence multiKill = new KillSequence();
    final KillSequence streak = new KillSequence();
    long killCount;
    long killCountBeforeMultiKill;
  }

  private final ShooterAnalysis shooter;
  private final int multiKillCount;
  private final long multiKillMs;
  private final int streakCount;
  private final PerPlayer<Killer> killers = new PerPlayer<>(player -> new Killer());
  private boolean blooded;

  KillMoments(ShooterAnalysis shooter) {
    Settings settings = shooter.match().settings();
    this.shooter = shooter;
    this.multiKillCount = settings.get(ShooterRules.MULTI_KILL_COUNT).orElse(3);
    this.multiKillMs = settings.get(ShooterRules.MULTI_KILL_WINDOW).orElse(10_000L);
    this.streakCount = settings.get(ShooterRules.STREAK_COUNT).orElse(5);
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.KILL || kind == EventKinds.SPAWN;
  }

  @Override
  public void on(EventBatch events, int i) {
    int player = events.actor(i);
    long time = events.time(i);
    if (events.kind(i) == EventKinds.SPAWN) {
      closeStreak(player);
    } else if (shooter.isAgainstOpponent(events, i)) {
      if (!blooded && events.target(i) != Roster.NONE) {
        blooded = true;
        shooter.moment(
            time,
            time,
            "first_blood",
            name(player) + " kills " + name(events.target(i)),
            player,
            events.target(i));
      }
      extendMultiKill(player, time);
      // A life lasts until the next spawn here, so that a grenade thrown in it still counts for it.
      KillSequence streak = killers.get(player).streak;
      streak.first = streak.kills++ == 0 ? time : streak.first;
      streak.last = time;
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    for (int player = 0; player < killers.made().size(); player++) {
      closeMultiKill(player);
      closeStreak(player);
    }
  }

  private void extendMultiKill(int player, long time) {
    Killer killer = killers.get(player);
    killer.killCount++;
    killer.recentKills.add(time);
    if (killer.recentKills.size() > multiKillCount) {
      killer.recentKills.removeFirst();
    }
    long windowStart = killer.recentKills.getFirst();
    if (killer.recentKills.size() < multiKillCount || time - windowStart > multiKillMs) {
      return;
    }
    KillSequence run = killer.multiKill;
    if (run.kills == 0 || windowStart > run.last) {
      closeMultiKill(player);
      run.first = windowStart;
      killer.killCountBeforeMultiKill = killer.killCount - multiKillCount;
    }
    run.last = time;
    run.kills = (int) (killer.killCount - killer.killCountBeforeMultiKill);
  }

  private void closeMultiKill(int player) {
    KillSequence run = killers.get(player).multiKill;
    if (run.kills > 0) {
      shooter.moment(
          run.first,
          run.last,
          "multi_kill",
          name(player) + " kills " + run.kills + " in " + seconds(run.last - run.first),
          player);
    }
    run.kills = 0;
  }

  private void closeStreak(int player) {
    KillSequence run = killers.get(player).streak;
    if (run.kills >= streakCount) {
      shooter.moment(
          run.first,
          run.last,
          "streak",
          name(player) + " kills " + run.kills + " in one life",
          player);
    }
    run.kills = 0;
  }

  private String name(int player) {
    return shooter.roster().name(player);
  }

  static String seconds(long ms) {
    long tenths = (ms + 50) / 100;
    return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10) + " s";
  }
}
