package dev.postgame.game.replay.assemble;

import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.shooter.ShooterAnalysis;
import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.LineOrigins;
import dev.postgame.engine.Match;
import dev.postgame.engine.Roster;
import dev.postgame.game.replay.read.ParsedBlocks;
import dev.postgame.game.replay.read.RecordBlock;
import dev.postgame.game.replay.read.RecordBuilder;
import dev.postgame.model.Arena;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Times;
import dev.postgame.spi.InputException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Takes one match's records in order, checks each against what came before, and passes on those
 * that stand.
 */
public final class ReplayAssembler {
  private static final int OWN_TYPES = 1000;

  /** In place of a player or a team whose id nobody gave. */
  private static final int UNKNOWN = -2;

  private final Match match;
  private final Roster roster;
  private final Arena arena;
  private final ReplayCursor cursor;
  private final ReplayWarnings warnings;
  private final TimeRepair times;
  private final EventValidator validator;
  private final Map<String, Long> ownTypes = new TreeMap<>();

  /**
   * For each symbol of the current block, its player plus one, or 0 if that has not been looked up.
   */
  private int[] playersBySymbol = {};

  private long read;
  private boolean ended;

  public ReplayAssembler(
      Match match, ReplayHeader header, LineOrigins origins, long line, ParsedBlocks blocks) {
    ShooterRules rules = header.rules().overriddenBy(match.settings());
    this.cursor = new ReplayCursor(match, origins, line);
    this.match = match;
    this.roster = match.roster();
    this.arena = requireNonNull(match.report().arena());
    header.describe(match, cursor.file(), cursor.line());
    this.warnings = new ReplayWarnings(match, cursor);
    this.times = new TimeRepair(blocks, warnings);
    this.validator = new EventValidator(match, cursor, warnings, rules.posthumousMs());
    ShooterAnalysis.attach(match, rules);
  }

  public Problems problems() {
    return match.problems().problems();
  }

  public void read(RecordBlock block, int i) {
    EventBatch records = block.records;
    int kind = records.kind(i);
    cursor.moveTo(block.line(i));
    read += kind == RecordBuilder.BAD_FIELD ? 0 : 1;
    if (kind < 0) {
      readOther(kind, String.valueOf(records.weapon(i)));
    } else if (ended) {
      warnings.skipRepeated("after-end", "the event comes after match_end");
    } else {
      event(block, i);
    }
  }

  public void finish() {
    if (!ended) {
      warnings.warn(
          "no-end",
          "there is no match_end; the match ends at its last event, at "
              + Times.exact(times.now()));
    }
    if (!ownTypes.isEmpty()) {
      match.report().detail("own_events", "The game's own events", ownTypes);
    }
    match.report().read(read);
    match.report().durationMs(times.now());
    match.finish();
  }

  private void readOther(int kind, String text) {
    switch (kind) {
      case RecordBuilder.PAST_LIMIT -> throw InputException.limit(null, 0, text);
      case RecordBuilder.MALFORMED -> warnings.skip("malformed", text);
      case RecordBuilder.BAD_FIELD ->
          warnings.warn("bad-field", text + "; the event was read without it");
      case RecordBuilder.OWN_TYPE ->
          ownTypes.merge(
              ownTypes.size() < OWN_TYPES || ownTypes.containsKey(text) ? text : "x-others",
              1L,
              Long::sum);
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
    if (from == 0 || playersBySymbol.length == 0) {
      playersBySymbol = new int[block.symbols.size() + 1];
    }
    int i = from;
    for (; i < records.size() && records.kind(i) == EventKinds.MOVE && !ended; i++) {
      int player = playersBySymbol[records.actor(i)] - 1;
      if (player < 0
          || !validator.isAlive(player)
          || !arena.contains(records.x(i), records.y(i))
          || !times.advanceIfPlain(records.time(i))) {
        break;
      }
      cursor.moveTo(block.line(i));
      cursor
          .addEvent(times.now(), EventKinds.MOVE)
          .by(player)
          .at(records.x(i), records.y(i), records.z(i));
    }
    read += i - from;
    return i;
  }

  private void event(RecordBlock block, int i) {
    EventBatch records = block.records;
    int kind = records.kind(i);
    if (kind == EventKinds.JOIN) {
      admitJoiner(block, i);
    }
    int actor = player(block, records.actor(i));
    int target = actor == UNKNOWN ? UNKNOWN : player(block, records.target(i));
    int team = target == UNKNOWN ? UNKNOWN : team(block, records.team(i));
    if (team == UNKNOWN || (kind == EventKinds.KILL && !areAssistsKnown(records, i))) {
      return;
    }
    long time = times.advance(records.time(i), i);
    if (kind == EventKinds.MOVE && !arena.contains(records.x(i), records.y(i))) {
      warnings.skip("off-map", offMap(kind, records.x(i), records.y(i)));
    } else if (validator.admit(time, kind, actor, target)) {
      dropOffMap(
          records,
          i,
          cursor.addEvent(time, kind).copy(records, i).by(actor).on(target).forTeam(team));
      ended = kind == EventKinds.MATCH_END;
    }
  }

  private void admitJoiner(RecordBlock block, int i) {
    String id = block.symbols.get(block.records.actor(i));
    String team =
        block.records.team(i) == Roster.NONE ? null : block.symbols.get(block.records.team(i));
    String name = (String) block.records.attribute(i, "name");
    int player = roster.player(id);
    if (player == Roster.NONE) {
      String shown = name == null ? id : name;
      roster.addPlayer(id, shown, ReplayHeader.teamFor(roster, id, shown, team));
      return;
    }
    if (team != null) {
      roster.addTeam(team, team);
    }
    if (name != null) {
      int own = roster.team(id);
      if (own != Roster.NONE && roster.teamName(own).equals(roster.name(player))) {
        roster.renameTeam(own, name);
      }
      roster.rename(player, name);
    }
  }

  private void dropOffMap(EventBatch records, int i, EventBatch added) {
    boolean actorOff = !Double.isNaN(records.x(i)) && !arena.contains(records.x(i), records.y(i));
    boolean targetOff =
        !Double.isNaN(records.targetX(i))
            && !arena.contains(records.targetX(i), records.targetY(i));
    if (actorOff) {
      added.at(Double.NaN, Double.NaN, Double.NaN);
    }
    if (targetOff) {
      added.targetAt(Double.NaN, Double.NaN, Double.NaN);
    }
    if (actorOff || targetOff) {
      String fault =
          actorOff
              ? offMap(records.kind(i), records.x(i), records.y(i))
              : offMap(records.kind(i), records.targetX(i), records.targetY(i));
      warnings.warn("off-map", fault + "; it was kept without that position");
    }
  }

  private String offMap(int kind, double x, double y) {
    return "the "
        + EventKinds.STANDARD.get(kind)
        + " has the position "
        + point(x, y)
        + ", outside the map from "
        + point(arena.minX(), arena.minY())
        + " to "
        + point(arena.minX() + arena.width(), arena.minY() + arena.height());
  }

  private static String point(double x, double y) {
    return ("(" + x + ", " + y + ")").replace(".0,", ",").replace(".0)", ")");
  }

  private boolean areAssistsKnown(EventBatch records, int i) {
    return !(records.attribute(i, "assists") instanceof List<?> ids)
        || ids.stream().allMatch(id -> lookUp(id.toString()) != UNKNOWN);
  }

  private int player(RecordBlock block, int symbol) {
    if (symbol == Roster.NONE) {
      return Roster.NONE;
    }
    if (playersBySymbol[symbol] <= 0) {
      playersBySymbol[symbol] = lookUp(block.symbols.get(symbol)) + 1;
    }
    return playersBySymbol[symbol] - 1;
  }

  private int lookUp(String id) {
    return known(roster.player(id), "player", id);
  }

  private int team(RecordBlock block, int symbol) {
    return symbol == Roster.NONE
        ? Roster.NONE
        : known(roster.team(block.symbols.get(symbol)), "team", block.symbols.get(symbol));
  }

  private int known(int number, String what, String id) {
    if (number == Roster.NONE) {
      warnings.skipRepeated(
          "unknown-" + what,
          "the event names the "
              + what
              + " "
              + Problem.quote(id)
              + ", which neither the header nor a join gave");
      return UNKNOWN;
    }
    return number;
  }
}
