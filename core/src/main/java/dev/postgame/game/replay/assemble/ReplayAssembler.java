package dev.postgame.game.replay.assemble;

import dev.postgame.analysis.OwnStatisticTotals;
import dev.postgame.analysis.balance.SpawnTable;
import dev.postgame.analysis.balance.StepTable;
import dev.postgame.analysis.shooter.ShooterAnalysis;
import dev.postgame.analysis.shooter.ShooterColumns;
import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.analysis.shooter.UnloggedColumns;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.LineOrigins;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.replay.read.Lookahead;
import dev.postgame.game.replay.read.ParsedBlocks;
import dev.postgame.game.replay.read.RecordBlock;
import dev.postgame.game.replay.read.RecordBuilder;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Times;
import dev.postgame.spi.InputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes one match's records in order, checks each against what came before, and passes on those
 * that stand.
 */
public final class ReplayAssembler {
  private final OpenMatch match;
  private final ReplayCursor cursor;
  private final ReplayWarnings warnings;
  private final RecordIds ids;
  private final MapEdges edges;
  private final TimeRepair times;
  private final Lives lives;
  private final RoundSpawns rounds;
  private final SameTimeOrder order;
  private final EventValidator validator;
  private final OwnEventKinds ownKinds;
  private final TimeUnitCheck timeUnit = new TimeUnitCheck();
  private long read;
  private boolean ended;

  public ReplayAssembler(
      OpenMatch match, ReplayHeader header, LineOrigins origins, long line, ParsedBlocks blocks) {
    ShooterRules rules = header.rules().overriddenBy(match.settings());
    this.match = match;
    this.cursor = new ReplayCursor(match, origins, line, blocks);
    this.warnings = new ReplayWarnings(match, cursor);
    header.describe(match, warnings);
    this.ids = new RecordIds(match.roster(), warnings);
    this.edges = new MapEdges(match.report().arena(), header.statesBounds(), warnings);
    this.times = new TimeRepair(cursor, warnings);
    this.lives = new Lives(cursor, warnings);
    this.rounds = new RoundSpawns(match, lives, cursor);
    this.order = new SameTimeOrder(match.roster(), lives, rounds, cursor, times);
    this.validator =
        new EventValidator(match.roster(), lives, cursor, warnings, rules.posthumousMs());
    this.ownKinds = new OwnEventKinds(match, warnings);
    ShooterAnalysis shooter = ShooterAnalysis.attach(match, rules);
    match.listen(new SpawnTable(shooter.states(), match.report().arena()));
    match.listen(new StepTable(match));
    match.listen(new UnloggedColumns(header.namesItsGame()));
    OwnStatisticTotals.attach(match, shooter.states(), header.statistics(warnings));
  }

  public Problems problems() {
    return match.problems().problems();
  }

  public boolean hasEnded() {
    return ended;
  }

  public void read(RecordBlock block, int i) {
    int kind = block.records.kind(i);
    cursor.reach(i);
    cursor.moveTo(block.line(i));
    read += kind == RecordBuilder.BAD_FIELD ? 0 : 1;
    if (block.isTaken(i)) {
      return;
    }
    if (kind < 0) {
      readOther(kind, String.valueOf(block.records.weapon(i)));
    } else if (ended) {
      warnings.skipRepeated("after-end", "the event comes after match_end");
    } else if (isPlainAct(block.records, i)) {
      event(block, i);
    } else {
      readInOrder(block, i);
    }
  }

  public void finish() {
    if (!ended) {
      warnings.warn(
          "no-end",
          "there is no match_end; the match ends at its last event, at "
              + Times.exact(times.now()));
    }
    timeUnit.finish(times.now(), warnings);
    ownKinds.finish();
    match.report().read(read);
    match.report().durationMs(times.now());
    match.end();
    if (!lives.isTimeAliveKnown()) {
      match.report().blank(List.of(ShooterColumns.TIME_ALIVE));
    }
    match.finish();
  }

  private void readOther(int kind, String text) {
    switch (kind) {
      case RecordBuilder.PAST_LIMIT -> throw InputException.limit(null, 0, text);
      case RecordBuilder.MALFORMED -> warnings.skip("malformed", text);
      case RecordBuilder.BAD_FIELD ->
          warnings.warn("bad-field", text + "; the event was read without it");
      default ->
          warnings.skipRepeated(
              "unknown-type",
              "the type "
                  + Problem.quote(text)
                  + " is not in the format (a game's own types begin with x-)",
              1);
    }
  }

  /**
   * Takes the moves from this record on in which nothing is amiss, as {@link #read} would, and
   * returns the first other record. Most events go this way, and it is small enough to be compiled
   * at once.
   */
  public int readPlainMoves(RecordBlock block, int from) {
    EventBatch records = block.records;
    ids.use(block, from == 0);
    int i = from;
    for (; i < records.size() && records.kind(i) == EventKinds.MOVE && !ended; i++) {
      int player = ids.knownPlayer(records.actor(i));
      if (player < 0
          || !lives.isAlive(player)
          || !edges.isDrawn(records.x(i), records.y(i))
          || !times.advanceIfPlain(records.time(i))) {
        break;
      }
      cursor.moveTo(block.line(i));
      cursor.addMove(times.now(), player, records, i);
    }
    read += i - from;
    return i;
  }

  /** A shot, hit or heal among the living needs nothing before it. Most other events are such. */
  private boolean isPlainAct(EventBatch records, int i) {
    return records.kind(i) >= EventKinds.SHOT
        && records.kind(i) <= EventKinds.HEAL
        && isAliveOrNobody(records.actor(i))
        && isAliveOrNobody(records.target(i));
  }

  private boolean isAliveOrNobody(int symbol) {
    return symbol == Roster.NONE
        || (ids.knownPlayer(symbol) >= 0 && lives.isAlive(ids.knownPlayer(symbol)));
  }

  /** Reads an event, after those of its millisecond that must have come before it. */
  private void readInOrder(RecordBlock block, int i) {
    for (Lookahead first = earlier(block, i); first != null; first = earlier(block, i)) {
      first.take();
      readInOrder(first.block(), first.record());
    }
    cursor.moveTo(block.line(i));
    if (block.records.kind(i) == EventKinds.JOIN) {
      ids.admitJoiner(block, i);
    }
    if (ids.areKnown(block, i)) {
      event(block, i);
    }
  }

  private @Nullable Lookahead earlier(RecordBlock block, int i) {
    EventBatch records = block.records;
    int kind = records.kind(i);
    if (kind == EventKinds.JOIN) {
      return null;
    }
    String stranger = ids.unknownPlayer(block, i);
    return stranger != null
        ? order.joinOf(stranger, records.time(i))
        : order.before(
            records.time(i),
            kind,
            ids.player(block, records.actor(i)),
            ids.player(block, records.target(i)));
  }

  private void event(RecordBlock block, int i) {
    EventBatch records = block.records;
    int kind = records.kind(i);
    int actor = ids.player(block, records.actor(i));
    int target = ids.player(block, records.target(i));
    long logged = records.time(i);
    long time = times.advance(logged, kind);
    timeUnit.see(time, kind, block.hasFraction(i));
    if ((kind == EventKinds.MOVE && !edges.admitMove(records.x(i), records.y(i)))
        || (EventValidator.isAct(kind)
            && !validator.admit(time, Math.min(time, times.stated(logged)), kind, actor, target))) {
      return;
    }
    boolean own = kind == RecordBuilder.OWN_TYPE;
    if (own && actor != Roster.NONE && !Double.isNaN(records.x(i))) {
      validator.applyPlacing(time, actor);
    }
    int declared = own ? ownKinds.count(block.ownType(i)) : kind;
    EventBatch added =
        cursor
            .addEvent(time, declared)
            .copy(records, i)
            .by(actor)
            .on(target)
            .forTeam(ids.team(block, records.team(i)));
    edges.trim(added, match.kinds().name(declared));
    switch (kind) {
      case EventKinds.SPAWN -> rounds.spawn(added, logged);
      case EventKinds.KILL -> noteIfVictimless(target);
      case EventKinds.JOIN -> lives.join(actor);
      case EventKinds.LEAVE -> lives.leave(time, actor);
      case EventKinds.ROUND_START -> rounds.startRound(time);
      case EventKinds.ROUND_END -> rounds.endRound(time);
      case EventKinds.MATCH_END -> ended = true;
      case RecordBuilder.OWN_TYPE -> ids.keepUnknownAsFields(block, i, added);
      default -> {}
    }
  }

  private void noteIfVictimless(int target) {
    if (target == Roster.NONE) {
      warnings.noteOnce(
          "no-victim",
          "this kill, and any more like it, has no target; it counts for the killer, and as nobody's death");
    }
  }
}
