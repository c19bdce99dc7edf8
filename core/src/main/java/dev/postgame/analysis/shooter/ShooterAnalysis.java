package dev.postgame.analysis.shooter;

import dev.postgame.analysis.CreditLedger;
import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.analysis.LifeSpans;
import dev.postgame.analysis.OwnEventMarks;
import dev.postgame.analysis.PlaceRecorder;
import dev.postgame.analysis.PlaybackRecorder;
import dev.postgame.analysis.RecapRecorder;
import dev.postgame.analysis.SideRecorder;
import dev.postgame.analysis.TeamScores;
import dev.postgame.analysis.balance.WeaponTime;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.model.Moment;
import dev.postgame.timeline.PlayerStates;
import java.util.ArrayList;
import java.util.List;

/** Attaches every shooter analysis to a match, and holds what they share. */
public record ShooterAnalysis(
    OpenMatch match,
    ShooterRules rules,
    LogCapabilities capabilities,
    PlayerStates states,
    CreditLedger ledger,
    TeamScores score) {
  private static final long RECAP_MS = 10_000;

  /** Call it before the first event. */
  public static ShooterAnalysis attach(OpenMatch match, ShooterRules rules) {
    return attach(match, rules, LogCapabilities.STANDARD);
  }

  /** As above, for a log that tells more or less than the standard events do. */
  public static ShooterAnalysis attach(
      OpenMatch match, ShooterRules rules, LogCapabilities capabilities) {
    ShooterAnalysis shooter =
        new ShooterAnalysis(
            match,
            rules,
            capabilities,
            new PlayerStates(match.roster()),
            new CreditLedger(match),
            new TeamScores(match));
    match.report().tradeMs(rules.tradeMs());
    RoundStatistics rounds = new RoundStatistics(shooter);
    RecapRecorder recaps =
        match.listen(
            new RecapRecorder(
                match,
                RECAP_MS,
                kind ->
                    kind == EventKinds.SPAWN
                        || (kind >= EventKinds.HIT && kind <= EventKinds.KILL)));
    match.listen(new CombatCredits(shooter, recaps));
    match.listen(new Assists(shooter, rounds));
    match.listen(new ExtraCredits(shooter));
    match.listen(new WeaponUsage(shooter, match.listen(new WeaponTime(shooter.states))));
    match.listen(new DuelTable(shooter));
    match.listen(new KillMoments(shooter));
    match.listen(new TeamWipes(shooter));
    match.listen(new Scoring(shooter));
    match.listen(rounds);
    HeatmapRecorder.attach(match, shooter.states);
    match.listen(shooter.states);
    if (capabilities.knows(ShooterColumns.CLUTCHES_WON)) {
      match.listen(new Clutches(shooter));
    }
    match.listen(new LifeSpans(match));
    match.listen(new SideRecorder(match, shooter.states));
    match.listen(new PlaceRecorder(match));
    match.listen(new OwnEventMarks(match));
    if (capabilities.knows(ShooterColumns.DISTANCE)) {
      PlaybackRecorder.attach(match, shooter.states);
    }
    List<SplitTable> splits =
        capabilities.splits().stream()
            .map(split -> match.listen(new SplitTable(shooter, split)))
            .toList();
    match.listen(new Scoreboard(shooter, rounds, splits));
    return shooter;
  }

  Roster roster() {
    return match.roster();
  }

  int teamOf(int player) {
    return states.of(player).team();
  }

  /** Returns whether the event's player and target are opponents, as a victim with no name is. */
  boolean isAgainstOpponent(EventBatch events, int i) {
    return events.target(i) == Roster.NONE
        ? events.actor(i) != Roster.NONE
        : states.areOpponents(events.actor(i), events.target(i));
  }

  void moment(long time, long end, String kind, String text, int... players) {
    List<String> ids = new ArrayList<>(players.length);
    for (int player : players) {
      ids.add(roster().id(player));
    }
    match.report().moment(new Moment(time, end, kind, text, List.copyOf(ids)));
  }
}
