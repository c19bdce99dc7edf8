package dev.postgame.game.robocup.read.robot;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The behaviour's input symbols, from which nearly all that we know of a robot comes. Ids change
 * with each build, so they are looked up by name in the complete record. A sparse record lists what
 * differs from that record, not from the frame before.
 */
final class BehaviourSymbols {
  /** The symbols that are read. */
  enum Symbol {
    X("robot_pose.x"),
    Y("robot_pose.y"),
    DEGREES("robot_pose.rotation"),
    BALL_AHEAD("ball.x"),
    BALL_LEFT("ball.y"),
    BALL_FIELD_X("ball.position.field.x"),
    BALL_FIELD_Y("ball.position.field.y"),
    BALL_KNOWN("ball.know_where_itis"),
    STATE("game.state"),
    JERSEY("game.player_number"),
    REMAINING_MS("game.msecsRemaining"),
    FALL("fall_down_state"),
    BATTERY("platform.battery"),
    LEFT_LEG("body.temperature.leg.left"),
    RIGHT_LEG("body.temperature.leg.right");

    private final String symbolName;

    Symbol(String symbolName) {
      this.symbolName = symbolName;
    }
  }

  private static final List<String> USUAL_STATES =
      List.of("initial", "ready", "set", "playing", "finished", "penalized", "unstiff", "standby");
  private static final int ENUMERATED = 3;

  /** One entry of a symbol list. Ids are separate for each kind, so the key holds both. */
  private record Entry(long key, String name, double value, int type) {}

  private final Map<Long, Symbol> byKey = new HashMap<>();
  private final Map<Symbol, Double> base = new EnumMap<>(Symbol.class);
  private final Map<Symbol, Double> current = new EnumMap<>(Symbol.class);
  private final Map<Integer, String> stateNames = new HashMap<>();

  void readComplete(ProtobufCursor record) throws IOException {
    byKey.clear();
    base.clear();
    stateNames.clear();
    List<Map<Integer, String>> types = new ArrayList<>();
    int stateType = -1;
    while (record.next()) {
      if (record.field() == 10) {
        types.add(enumType(record.message()));
      } else if (record.field() == 13) {
        for (ProtobufCursor list = record.message(); list.next(); ) {
          Entry entry = entry(list);
          stateType = define(entry) == Symbol.STATE ? entry.type : stateType;
        }
      }
    }
    if (stateType >= 0 && stateType < types.size()) {
      types
          .get(stateType)
          .forEach(
              (value, name) ->
                  stateNames.put(
                      value, name.substring(name.lastIndexOf('.') + 1).replace("_", "")));
    }
    current.clear();
    current.putAll(base);
  }

  void readSparse(ProtobufCursor record) throws IOException {
    current.putAll(base);
    while (record.next()) {
      if (record.field() == 10) {
        for (ProtobufCursor list = record.message(); list.next(); ) {
          Entry entry = entry(list);
          Symbol symbol = byKey.get(entry.key);
          if (symbol != null) {
            current.put(symbol, entry.value);
          }
        }
      }
    }
  }

  /** Returns the value, or NaN if this build has no such symbol. */
  double get(Symbol symbol) {
    return current.getOrDefault(symbol, Double.NaN);
  }

  /** Returns the game state's name, or an empty string if it is unknown. */
  String state() {
    double value = get(Symbol.STATE);
    if (Double.isNaN(value)) {
      return "";
    }
    String usual = value >= 0 && value < USUAL_STATES.size() ? USUAL_STATES.get((int) value) : "";
    return stateNames.getOrDefault((int) value, usual);
  }

  /**
   * Values 2 to 5 are lying on the front, the back, the left and the right, and 1 is upright. Any
   * tilt between them is 0, as in a roll or a failed attempt to get up, and changes nothing.
   */
  boolean isDown(boolean wasDown) {
    double posture = get(Symbol.FALL);
    return (posture >= 2 && posture <= 5) || (wasDown && posture != 1);
  }

  private @Nullable Symbol define(Entry entry) {
    for (Symbol symbol : Symbol.values()) {
      if (symbol.symbolName.equals(entry.name)) {
        byKey.put(entry.key, symbol);
        base.put(symbol, entry.value);
        return symbol;
      }
    }
    return null;
  }

  private static Entry entry(ProtobufCursor list) throws IOException {
    int kind = list.field();
    int id = 0;
    String name = "";
    double value = 0;
    int type = 0;
    for (ProtobufCursor symbol = list.message(); symbol.next(); ) {
      if (symbol.field() == 1) {
        id = (int) symbol.number();
      } else if (symbol.field() == 2) {
        name = symbol.text();
      } else if (symbol.field() == (kind == ENUMERATED ? 13 : 3)) {
        value = symbol.number();
      } else if (symbol.field() == 14) {
        type = (int) symbol.number();
      }
    }
    return new Entry((long) kind << 32 | Integer.toUnsignedLong(id), name, value, type);
  }

  private static Map<Integer, String> enumType(ProtobufCursor type) throws IOException {
    Map<Integer, String> names = new HashMap<>();
    while (type.next()) {
      if (type.field() == 2) {
        int value = 0;
        String name = "";
        for (ProtobufCursor element = type.message(); element.next(); ) {
          value = element.field() == 1 ? (int) element.number() : value;
          name = element.field() == 2 ? element.text() : name;
        }
        names.put(value, name);
      }
    }
    return names;
  }
}
