package dev.postgame.game.replay.read;

import static dev.postgame.game.replay.read.EventField.AMOUNT;
import static dev.postgame.game.replay.read.EventField.ASSISTS;
import static dev.postgame.game.replay.read.EventField.DAMAGE;
import static dev.postgame.game.replay.read.EventField.HEADSHOT;
import static dev.postgame.game.replay.read.EventField.HEALTH;
import static dev.postgame.game.replay.read.EventField.MAX_HEALTH;
import static dev.postgame.game.replay.read.EventField.NAME;
import static dev.postgame.game.replay.read.EventField.PLAYER;
import static dev.postgame.game.replay.read.EventField.POINTS;
import static dev.postgame.game.replay.read.EventField.T;
import static dev.postgame.game.replay.read.EventField.TARGET;
import static dev.postgame.game.replay.read.EventField.TARGET_X;
import static dev.postgame.game.replay.read.EventField.TARGET_Y;
import static dev.postgame.game.replay.read.EventField.TARGET_Z;
import static dev.postgame.game.replay.read.EventField.TEAM;
import static dev.postgame.game.replay.read.EventField.TYPE;
import static dev.postgame.game.replay.read.EventField.WEAPON;
import static dev.postgame.game.replay.read.EventField.WINNER;
import static dev.postgame.game.replay.read.EventField.X;
import static dev.postgame.game.replay.read.EventField.Y;
import static dev.postgame.game.replay.read.EventField.Z;
import static dev.postgame.game.replay.read.EventField.bits;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import org.jspecify.annotations.Nullable;

/**
 * Checks a line's fields against its type, and adds it to a batch as a record: an event whose
 * players and team are still symbols, or one of the kinds below, whose text lies in the weapon
 * column.
 */
public final class RecordBuilder {
  /** The text is the whole line. */
  public static final int HEADER = -1;

  /** The text says what is wrong. */
  public static final int MALFORMED = -2;

  /** The text says which limit was passed. */
  public static final int PAST_LIMIT = -3;

  /** The text is the type. */
  static final int UNKNOWN_TYPE = -4;

  /** The text says which optional field the event that follows lost. */
  public static final int BAD_FIELD = -5;

  /** An event, and no text: see {@link RecordBlock#ownType}. */
  public static final int OWN_TYPE = EventKinds.MATCH_END + 1;

  private record Shape(int needed, int allowed) {
    static Shape of(int needed, int optional) {
      return new Shape(needed | T.bit, needed | T.bit | optional);
    }
  }

  private static final int POSITION = bits(X, Y, Z);
  private static final int TARGET_POSITION = bits(TARGET_X, TARGET_Y, TARGET_Z);
  private static final int ON_TARGET = POSITION | TARGET_POSITION | PLAYER.bit;
  private static final int IDS = bits(PLAYER, TARGET, TEAM, WINNER);

  /**
   * Far above any match's length, and far enough below the largest long that sums of times are
   * safe.
   */
  private static final double LATEST = 1e16;

  /** Larger amounts are damage to the log, and would add up to infinity. */
  private static final double LARGEST_AMOUNT = 1e15;

  /** By kind. */
  private static final Shape[] SHAPES = {
    Shape.of(PLAYER.bit, POSITION | HEALTH.bit),
    Shape.of(bits(PLAYER, X, Y), Z.bit),
    Shape.of(PLAYER.bit, POSITION | WEAPON.bit),
    Shape.of(bits(TARGET, DAMAGE), ON_TARGET | bits(WEAPON, HEADSHOT, HEALTH)),
    Shape.of(bits(TARGET, AMOUNT), ON_TARGET | HEALTH.bit),
    Shape.of(0, ON_TARGET | bits(TARGET, WEAPON, HEADSHOT, ASSISTS)),
    Shape.of(0, POSITION | bits(PLAYER, TEAM, NAME, POINTS)),
    Shape.of(PLAYER.bit, POSITION | bits(NAME, TEAM, MAX_HEALTH)),
    Shape.of(PLAYER.bit, POSITION),
    Shape.of(0, 0),
    Shape.of(0, bits(WINNER, POINTS)),
    Shape.of(0, WINNER.bit),
    Shape.of(0, EventField.OF_OWN_EVENTS)
  };

  private final RecordBlock block;
  private final EventBatch batch;
  private final StringTable symbols;

  RecordBuilder(RecordBlock block, StringTable symbols) {
    this.block = block;
    this.batch = block.records;
    this.symbols = symbols;
  }

  void addText(int kind, long line, String text) {
    batch.add(0, kind, 0, line).with(text);
  }

  /** Adds the line's record and returns true, unless the line is a header. */
  boolean add(FieldValues fields, long line) {
    RecordType type = fields.type();
    if (type == null) {
      addText(MALFORMED, line, lacking("the event", TYPE, fields));
      return true;
    }
    int kind = type.kind();
    if (kind == EventKinds.MOVE && isWholeMove(fields)) {
      batch
          .add(time(fields), kind, 0, line)
          .by(fields.symbol(PLAYER))
          .at(fields.number(X), fields.number(Y), fields.number(Z));
    } else if (kind >= 0) {
      addEvent(type, fields, line);
    } else if (kind != HEADER) {
      addText(kind, line, type.text());
    }
    return kind != HEADER;
  }

  /** Most lines are moves, and most moves need no more checks than this. */
  private static boolean isWholeMove(FieldValues fields) {
    int needed = SHAPES[EventKinds.MOVE].needed;
    return (fields.usable() & needed) == needed && fields.unusable() == 0 && fields.number(T) >= 0;
  }

  private void addEvent(RecordType type, FieldValues fields, long line) {
    int kind = type.kind();
    fields.keepOnly(SHAPES[kind].allowed);
    String fault = fault(kind, fields);
    if (fault != null) {
      addText(MALFORMED, line, fault);
      return;
    }
    dropUnusable(kind, fields, line);
    block.fractions.set(batch.size(), fields.number(T) != Math.rint(fields.number(T)));
    batch
        .add(time(fields), kind, kind == OWN_TYPE ? symbols.add(type.text()) : 0, line)
        .by(fields.symbol(PLAYER))
        .on(fields.symbol(TARGET))
        .forTeam(fields.symbol(fields.has(TEAM) ? TEAM : WINNER))
        .of(fields.number(amountField(kind)))
        .leaving(fields.number(kind == EventKinds.JOIN ? MAX_HEALTH : HEALTH))
        .at(fields.number(X), fields.number(Y), fields.number(Z))
        .targetAt(fields.number(TARGET_X), fields.number(TARGET_Y), fields.number(TARGET_Z))
        .with(fields.has(WEAPON) ? symbols.text(fields.symbol(WEAPON)) : null)
        .flagged(fields.number(HEADSHOT) == 1 ? EventBatch.HEADSHOT : 0);
    if (fields.has(NAME)) {
      batch.put("name", symbols.text(fields.symbol(NAME)));
    }
    if (fields.has(ASSISTS)) {
      batch.put("assists", fields.assists());
    }
    if (kind == OWN_TYPE) {
      fields.attributes().forEach(batch::put);
    }
  }

  private static @Nullable String fault(int kind, FieldValues fields) {
    // An id of the wrong kind is never just dropped: a kill would become the world's.
    int ids = kind == OWN_TYPE ? PLAYER.bit : IDS;
    int missing = (SHAPES[kind].needed & ~fields.usable()) | (fields.unusable() & ids);
    if (missing != 0) {
      return lacking(subject(kind), EventField.lowestOf(missing), fields);
    }
    if (kind == EventKinds.OBJECTIVE && !fields.has(PLAYER) && !fields.has(TEAM)) {
      return "the objective has neither player nor team";
    }
    if (kind == EventKinds.KILL && !fields.has(PLAYER) && !fields.has(TARGET)) {
      return "the kill has neither player nor target";
    }
    EventField amount = amountField(kind);
    if (fields.number(T) < 0 || (fields.number(amount) < 0 && kind != OWN_TYPE)) {
      return subject(kind) + " has a negative " + (fields.number(T) < 0 ? T : amount).key;
    }
    return Math.abs(fields.number(amount)) > LARGEST_AMOUNT
        ? subject(kind) + " has an absurdly large " + amount.key
        : null;
  }

  private void dropUnusable(int kind, FieldValues fields, long line) {
    int unusable = fields.unusable();
    String fault =
        unusable == 0 ? null : lacking(subject(kind), EventField.lowestOf(unusable), fields);
    if (fields.has(X) != fields.has(Y) || fields.has(TARGET_X) != fields.has(TARGET_Y)) {
      fields.keepOnly(fields.has(X) != fields.has(Y) ? ~POSITION : ~0);
      fields.keepOnly(fields.has(TARGET_X) != fields.has(TARGET_Y) ? ~TARGET_POSITION : ~0);
      fault = fault == null ? subject(kind) + " has half a position" : fault;
    }
    double health = fields.number(kind == EventKinds.JOIN ? MAX_HEALTH : HEALTH);
    if (health < 0 && kind == EventKinds.HIT) {
      fields.setNumber(HEALTH, 0);
    } else if (health < 0 || health > LARGEST_AMOUNT) {
      fields.keepOnly(~bits(HEALTH, MAX_HEALTH));
      fault = subject(kind) + " has an impossible health";
    }
    if (fault != null) {
      addText(BAD_FIELD, line, fault);
    }
  }

  private static long time(FieldValues fields) {
    double time = fields.number(T);
    return (long) ((time < LATEST ? time : LATEST) + 0.5);
  }

  private static EventField amountField(int kind) {
    return switch (kind) {
      case EventKinds.HIT -> DAMAGE;
      case EventKinds.HEAL, OWN_TYPE -> AMOUNT;
      default -> POINTS;
    };
  }

  private static String subject(int kind) {
    return "the " + (kind == OWN_TYPE ? "event" : EventKinds.STANDARD.get(kind));
  }

  private static String lacking(String subject, EventField field, FieldValues fields) {
    return (fields.unusable() & field.bit) == 0
        ? subject + " has no " + field.key
        : subject + "'s " + field.key + " is not " + field.form.description;
  }
}
