package dev.postgame.analysis.shooter;

import dev.postgame.analysis.Heatmaps;
import dev.postgame.analysis.Ledger;
import dev.postgame.analysis.LifeSpans;
import dev.postgame.analysis.Recaps;
import dev.postgame.analysis.Score;
import dev.postgame.analysis.Tracks;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Kinds;
import dev.postgame.engine.Match;
import dev.postgame.engine.Roster;
import dev.postgame.model.Moment;
import dev.postgame.timeline.PlayerStates;
import java.util.ArrayList;
import java.util.List;

/** Attaches every shooter analysis to a match, and holds what they share. */
public record Shooter(
    Match match, Rules rules, Dialect dialect, PlayerStates states, Ledger ledger, Score score) {
  private static final long RECAP_MS = 10_000;

  /** Call it once the report has its arena, and before the first event. */
  public static Shooter attach(Match match, Rules rules) {
    return attach(match, rules, Dialect.STANDARD);
  }

  /** As above, for a log that tells more or less than the standard events do. */
  public static Shooter attach(Match match, Rules rules, Dialect dialect) {
    Shooter shooter =
        new Shooter(
            match,
            rules,
            dialect,
            new PlayerStates(match.roster()),
            new Ledger(match),
            new Score(match));
    Rounds rounds = new Rounds(shooter);
    Recaps recaps =
        match.listen(
            new Recaps(
                match,
                RECAP_MS,
                kind -> kind == Kinds.SPAWN || (kind >= Kinds.HIT && kind <= Kinds.KILL)));
    match.listen(new Combat(shooter, recaps));
    match.listen(new Assists(shooter, rounds));
    match.listen(new Credits(shooter));
    match.listen(new Weapons(shooter));
    match.listen(new Duels(shooter));
    match.listen(new KillMoments(shooter));
    match.listen(new Wipes(shooter));
    match.listen(new Scoring(shooter));
    match.listen(rounds);
    Heatmaps.attach(match, shooter.states);
    // Those above see the state before each event, and those below the state after it.
    match.listen(shooter.states);
    if (dialect.knows(Stats.CLUTCHES_WON)) {
      match.listen(new Clutches(shooter));
    }
    match.listen(new LifeSpans(match));
    if (dialect.knows(Stats.DISTANCE)) {
      Tracks.attach(match, shooter.states);
    }
    List<Splits> splits =
        dialect.splits().stream().map(split -> match.listen(new Splits(shooter, split))).toList();
    match.listen(new Scoreboard(shooter, rounds, splits));
    return shooter;
  }

  Roster roster() {
    return match.roster();
  }

  int teamOf(int player) {
    return states.of(player).team();
  }

  /** Returns whether the event's player and target are opponents. */
  boolean isAgainstOpponent(EventBatch events, int i) {
    return states.areOpponents(events.actor(i), events.target(i));
  }

  void moment(long time, long end, String kind, String text, int... players) {
    List<String> ids = new ArrayList<>(players.length);
    for (int player : players) {
      ids.add(roster().id(player));
    }
    match.report().moment(new Moment(time, end, kind, text, List.copyOf(ids)));
  }
}
