package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.report.ReportBuilder;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the moments in which more than half of a team has just died, and is still dead. */
final class TeamWipes implements MatchListener {
  private static final class Team {
    /** When those died who are still dead, the earliest first. */
    final Map<Integer, Long> dead = new LinkedHashMap<>();

    final BitSet members = new BitSet();
    final BitSet fallen = new BitSet();
    long first;
    long last;
    int size;
    boolean noneLeft;

    boolean isWiped() {
      int size = members.cardinality();
      return size >= 2 && dead.size() * 2 > size;
    }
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
        || kind == EventKinds.ROUND_START
        || kind == EventKinds.JOIN
        || kind == EventKinds.LEAVE;
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.kind(i) == EventKinds.KILL) {
      died(events.target(i), events.time(i));
      return;
    }
    if (events.kind(i) == EventKinds.ROUND_START) {
      teams.made().forEach(team -> team.dead.clear());
      closeAll();
      return;
    }
    int player = events.actor(i);
    boolean changesTeam = events.kind(i) == EventKinds.JOIN && events.team(i) != Roster.NONE;
    if (events.kind(i) == EventKinds.SPAWN
        || (changesTeam && events.team(i) != shooter.teamOf(player))) {
      noLongerDead(player);
    }
    setMember(player, shooter.teamOf(player), false);
    setMember(
        player,
        changesTeam ? events.team(i) : shooter.teamOf(player),
        events.kind(i) != EventKinds.LEAVE);
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    closeAll();
  }

  private void closeAll() {
    IntStream.range(0, teams.made().size()).forEach(this::close);
  }

  private void setMember(int player, int team, boolean member) {
    if (team != Roster.NONE) {
      teams.get(team).members.set(player, member);
    }
  }

  private void noLongerDead(int player) {
    int number = shooter.teamOf(player);
    if (number != Roster.NONE
        && teams.get(number).dead.remove(player) != null
        && !teams.get(number).isWiped()) {
      close(number);
    }
  }

  private void died(int player, long time) {
    int number = player == Roster.NONE ? Roster.NONE : shooter.teamOf(player);
    if (number == Roster.NONE) {
      return;
    }
    Team team = teams.get(number);
    team.dead.remove(player);
    team.dead.put(player, time);
    team.dead.values().removeIf(diedAt -> time - diedAt > windowMs);
    if (!team.isWiped()) {
      return;
    }
    long windowStart = team.dead.values().iterator().next();
    if (team.fallen.isEmpty() || windowStart > team.last || team.fallen.get(player)) {
      close(number);
      team.first = windowStart;
    }
    team.last = time;
    team.size = team.members.cardinality();
    team.noneLeft = !anyAliveBeside(player, team.members);
    team.dead.keySet().forEach(team.fallen::set);
  }

  private boolean anyAliveBeside(int player, BitSet members) {
    for (int mate = members.nextSetBit(0); mate >= 0; mate = members.nextSetBit(mate + 1)) {
      if (mate != player && shooter.states().of(mate).isAlive()) {
        return true;
      }
    }
    return false;
  }

  private void close(int number) {
    Team team = teams.get(number);
    if (!team.fallen.isEmpty()) {
      int fell = team.fallen.cardinality();
      String text =
          shooter.roster().teamName(number)
              + (team.noneLeft && fell >= team.size
                  ? " is wiped out: all " + fell
                  : " sees " + fell + " of " + Math.max(fell, team.size))
              + " fall in "
              + KillMoments.seconds(team.last - team.first);
      shooter.moment(team.first, team.last, "team_wipe", text, team.fallen.stream().toArray());
      team.fallen.clear();
    }
  }
}
