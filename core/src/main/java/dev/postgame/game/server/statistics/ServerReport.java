package dev.postgame.game.server.statistics;

import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Identity;
import dev.postgame.engine.Match;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.ReportBuilder;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.assemble.MapBounds;
import dev.postgame.game.server.assemble.TeamInference;
import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.game.server.read.PausableClock;
import dev.postgame.input.InputException;
import dev.postgame.input.Limits;
import dev.postgame.model.Times;
import java.time.Instant;
import java.util.Set;
import java.util.stream.IntStream;

/** Plays a finished draft to the analyses, with players for its tags and teams for its sides. */
public final class ServerReport {
  /** Only rounds score, and the games log their own assists. */
  private static final ShooterRules RULES =
      new ShooterRules(0, ShooterRules.DEFAULT.tradeMs(), 0, 0);

  private final Match match;
  private final CandidateMatch draft;
  private final CountingRules rulebook;
  private final String file;
  private final PerPlayer<Integer> playersByTag;
  private final int[] currentTeams;
  private final int[] scores = new int[2];
  private long lastTime;
  private long lastLine;

  public ServerReport(Match match, CandidateMatch draft, CountingRules rulebook, String file) {
    this.match = match;
    this.draft = draft;
    this.rulebook = rulebook;
    this.file = file;
    Roster roster = match.roster();
    new TeamInference(draft).fill(roster, rulebook.sides(), rulebook.health());
    this.playersByTag = new PerPlayer<>(tag -> roster.player(draft.tag(tag).person().id));
    this.currentTeams = IntStream.range(0, roster.playerCount()).map(roster::firstTeam).toArray();
  }

  /** Returns the match, ready to be finished. It reads nothing that later lines can change. */
  public Match play() {
    describe();
    ServerKinds.declare(match.kinds());
    rulebook.attach(match, RULES.overriddenBy(match.settings()), draft, file);
    for (CandidateRound round : draft.rounds) {
      for (int i = 0; i < round.events.size(); i++) {
        if (round.annulled) {
          keepDamage(round, i);
        } else {
          play(round, i);
        }
      }
    }
    if (draft.isOver()) {
      add(draft.clock.now(), EventKinds.MATCH_END, draft.overAt);
    } else {
      match
          .problems()
          .note(
              file,
              lastLine,
              "no-end",
              "the log stops before the game is over; this is the match so far, with no winner");
    }
    warnOfJumps();
    match.report().durationMs(lastTime);
    match.end();
    if (!draft.isOver()) {
      match.report().winner(null);
    }
    return match;
  }

  private void describe() {
    ReportBuilder report = match.report();
    match.file(file);
    match.identify(new Identity(Set.of(anchor()), Identity.Proof.NONE));
    report.startedAt(Instant.ofEpochMilli(draft.clock.startedAt()));
    report.map(draft.map);
    report.arena(match.settings().get(MapBounds.SETTING).orElse(MapBounds.around(draft)));
    report.detail("rules", "Rules", rulebook.name());
    report.detail("rounds", "Rounds", draft.completedRounds());
    report.detail("finished", "Played to the end", draft.isOver());
    if (draft.isPartial()) {
      match
          .problems()
          .note(
              file,
              draft.firstLine,
              "no-start",
              "the log lacks the match's earlier rounds: the score is whole, but players' figures are not");
    }
    for (CandidateRound round : draft.rounds) {
      if (round.annulled && round.ended) {
        match
            .problems()
            .note(
                file,
                round.events.line(0),
                "round-annulled",
                "round "
                    + round.number
                    + " was annulled by a restored backup; as in the game, only its damage still counts");
      }
    }
    if (draft.clock.pausedMs() > 0) {
      match
          .problems()
          .note(
              file,
              0,
              "left-out",
              "left out of the match's time: pauses of " + Times.clock(draft.clock.pausedMs()));
    }
  }

  /** The start, and the first round's players and fights, stay the same however the log grows. */
  private String anchor() {
    EventBatch first = draft.rounds.get(0).events;
    StringBuilder anchor = new StringBuilder().append(draft.clock.startedAt());
    for (int i = 0; i < first.size() && first.kind(i) != EventKinds.ROUND_END; i++) {
      if (first.kind(i) == EventKinds.SPAWN) {
        anchor.append(' ').append(draft.tag(first.actor(i)).person().id);
      } else if (first.kind(i) == EventKinds.HIT || first.kind(i) == EventKinds.KILL) {
        anchor
            .append(' ')
            .append(draft.tag(first.target(i)).person().id)
            .append(first.weapon(i))
            .append(Double.doubleToLongBits(first.amount(i)));
      }
    }
    return anchor.toString();
  }

  private void play(CandidateRound round, int i) {
    EventBatch events = round.events;
    if (events.kind(i) == EventKinds.ROUND_END) {
      endRound(round, i);
      return;
    }
    int actor = player(round, i, events.actor(i));
    int target = player(round, i, events.target(i));
    add(events.time(i), events.kind(i), events.line(i))
        .copy(events, i)
        .by(actor)
        .on(target)
        .forTeam(round.team(events.team(i)));
  }

  private void endRound(CandidateRound round, int i) {
    long time = round.events.time(i);
    long line = round.events.line(i);
    EventBatch end = add(time, EventKinds.ROUND_END, line).copy(round.events, i);
    if (round.winner != SideNames.NONE) {
      end.forTeam(round.team(round.winner))
          .of(points(round, round.winner))
          .put("side", rulebook.sides().names().get(round.winner));
    }
    for (int side = 0; side < 2; side++) {
      int points = side == round.winner ? 0 : points(round, side);
      if (points > 0) {
        add(time, ServerKinds.SCORE, line).forTeam(round.team(side)).of(points);
      }
    }
  }

  /**
   * Brings a side's score up to what the game announced: a won round may be worth nothing, or
   * several captures.
   */
  private int points(CandidateRound round, int side) {
    int team = round.team(side);
    int usual = side == round.winner ? 1 : 0;
    int points = round.scores[side] < 0 ? usual : Math.max(0, round.scores[side] - scores[team]);
    scores[team] += points;
    return points;
  }

  /** A restored backup takes back all of a round but the damage done in it. */
  private void keepDamage(CandidateRound round, int i) {
    EventBatch events = round.events;
    if (events.attribute(i, "health_lost") instanceof Integer lost
        && draft.tag(events.actor(i)).opposes(draft.tag(events.target(i)))) {
      match
          .add(events.time(i), ServerKinds.ANNULLED_HIT, 0, events.line(i))
          .by(playersByTag.get(events.actor(i)))
          .on(playersByTag.get(events.target(i)))
          .of(lost)
          .with(events.weapon(i));
      lastTime = events.time(i);
    }
  }

  /** Returns a tag's player, whom it first moves to the other team if they are on its side. */
  private int player(CandidateRound round, int i, int tag) {
    if (tag == Roster.NONE) {
      return Roster.NONE;
    }
    int player = playersByTag.get(tag);
    int team = round.team(draft.tag(tag).side());
    if (team != Roster.NONE && team != currentTeams[player]) {
      currentTeams[player] = team;
      add(round.events.time(i), EventKinds.JOIN, round.events.line(i))
          .by(player)
          .forTeam(team)
          .flagged(EventBatch.INFERRED);
    }
    return player;
  }

  private EventBatch add(long time, int kind, long line) {
    if (time > Limits.MATCH_MS) {
      throw InputException.limit(file, line, "the match lasts more than a year");
    }
    lastTime = time;
    lastLine = line;
    match.report().read(1);
    return match.add(time, kind, 0, line);
  }

  /** A jump after the last event changed nothing: an empty server sleeps. */
  private void warnOfJumps() {
    for (PausableClock.Jump jump : draft.clock.jumps()) {
      if (jump.line() <= lastLine) {
        boolean back = jump.byMs() < 0;
        match
            .problems()
            .warning(
                file,
                jump.line(),
                back ? "time-backwards" : "time-spike",
                "the server's clock jumps "
                    + (back ? "back" : "forward")
                    + " by "
                    + Times.clock(Math.abs(jump.byMs()))
                    + "; the match's time runs on without the jump");
      }
    }
  }
}
