package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Limits;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the moments in which more than half of a team dies. */
final class TeamWipes implements MatchListener {
  private static final int RECENT_DEATHS = 4 * Limits.PLAYERS;

  private record Death(long time, int player) {}

  private static final class Team {
    final Deque<Death> recent = new ArrayDeque<>();
    final Map<Integer, Integer> recentByPlayer = new HashMap<>();
    final BitSet members = new BitSet();
    final BitSet fallen = new BitSet();
    long first;
    long last;
  }

  private final ShooterAnalysis shooter;
  private final long windowMs;
  private final PerPlayer<Team> teams = new PerPlayer<>(team -> new Team());

  TeamWipes(ShooterAnalysis shooter) {
    this.shooter = shooter;
    this.windowMs = shooter.match().settings().get(ShooterRules.WIPE_WINDOW).orElse(15_000L);
    for (int player = 0; player < shooter.roster().playerCount(); player++) {
      setMember(player, shooter.teamOf(player), true);
    }
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.KILL
        || kind == EventKinds.SPAWN
        || kind == EventKinds.JOIN
        || kind == EventKinds.LEAVE;
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.kind(i) == EventKinds.KILL) {
      died(events.target(i), events.time(i));
      return;
    }
    int player = events.actor(i);
    boolean changesTeam = events.kind(i) == EventKinds.JOIN && events.team(i) != Roster.NONE;
    setMember(player, shooter.teamOf(player), false);
    setMember(
        player,
        changesTeam ? events.team(i) : shooter.teamOf(player),
        events.kind(i) != EventKinds.LEAVE);
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    IntStream.range(0, teams.made().size()).forEach(this::close);
  }

  private void setMember(int player, int team, boolean member) {
    if (team != Roster.NONE) {
      teams.get(team).members.set(player, member);
    }
  }

  private void died(int player, long time) {
    int number = shooter.teamOf(player);
    if (number == Roster.NONE) {
      return;
    }
    Team team = teams.get(number);
    team.recent.add(new Death(time, player));
    team.recentByPlayer.merge(player, 1, Integer::sum);
    while (time - team.recent.getFirst().time > windowMs || team.recent.size() > RECENT_DEATHS) {
      team.recentByPlayer.computeIfPresent(
          team.recent.removeFirst().player, (unused, count) -> count == 1 ? null : count - 1);
    }
    int size = team.members.cardinality();
    if (size < 2 || team.recentByPlayer.size() * 2 <= size) {
      return;
    }
    long windowStart = team.recent.getFirst().time;
    if (team.fallen.isEmpty() || windowStart > team.last) {
      close(number);
      team.first = windowStart;
    }
    team.last = time;
    team.recentByPlayer.keySet().forEach(team.fallen::set);
  }

  private void close(int number) {
    Team team = teams.get(number);
    if (!team.fallen.isEmpty()) {
      String text =
          shooter.roster().teamName(number)
              + " loses "
              + team.fallen.cardinality()
              + " players in "
              + KillMoments.seconds(team.last - team.first);
      shooter.moment(team.first, team.last, "team_wipe", text, team.fallen.stream().toArray());
      team.fallen.clear();
    }
  }
}
