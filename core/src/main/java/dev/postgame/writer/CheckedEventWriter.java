package dev.postgame.writer;

import static dev.postgame.writer.BrokenRuleException.present;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Position;
import dev.postgame.model.Problem;
import dev.postgame.spi.EventWriter;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import dev.postgame.spi.LogFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Adds a game's events to a match, one at a time, and refuses any that the analyses could not take.
 */
final class CheckedEventWriter implements EventWriter {
  private static final int MOST_TYPES = 1000;

  private static final Pattern OWN_TYPE = Pattern.compile("x(?:-[a-z0-9]++(?:_[a-z0-9]++)*+)++");

  /** An event has fields of these names. */
  private static final Set<String> FIELDS =
      Set.of(
          "t",
          "type",
          "player",
          "target",
          "team",
          "amount",
          "damage",
          "points",
          "weapon",
          "health",
          "headshot",
          "inferred",
          "x",
          "y",
          "z",
          "target_x",
          "target_y",
          "target_z",
          "match",
          "file",
          "line");

  private final OpenMatch match;
  private final TableCollector tables;
  private final Map<String, Integer> kinds = new HashMap<>();
  private final Map<String, Integer> files = new HashMap<>();
  private final Set<String> keys = new HashSet<>();

  /** They wait until the event is whole, since evidence is a copy of it. */
  private final List<Consumer<EventBatch>> credits = new ArrayList<>();

  private @Nullable EventBatch open;
  private long lastTime = -1;

  /** Stays set after a refusal, so that a game which catches it cannot finish half an event. */
  private boolean filling;

  CheckedEventWriter(OpenMatch match, TableCollector tables) {
    this.match = match;
    this.tables = tables;
  }

  EventWriter begin(long t, String type, LogFile file, long line) {
    end();
    if (t < Math.max(0, lastTime)) {
      throw new BrokenRuleException(
          "the event at "
              + file.name()
              + ":"
              + line
              + " is at "
              + t
              + " ms, which is before "
              + Math.max(0, lastTime)
              + " ms");
    }
    if (t > Limits.MATCH_MS) {
      throw InputException.limit(file.name(), line, "the match lasts more than 366 days");
    }
    int kind = kinds.computeIfAbsent(type, added -> match.kinds().declare(checkedType(added)));
    if (kinds.size() > MOST_TYPES) {
      throw InputException.limit(
          file.name(), line, "the match has more than " + MOST_TYPES + " types of event");
    }
    lastTime = t;
    open = match.add(t, kind, files.computeIfAbsent(file.name(), match::file), line);
    match.report().read(1);
    return this;
  }

  /** Checks the last event, which can then be filled in no further. */
  void end() {
    if (open != null) {
      EventBatch event = event();
      int i = event.size() - 1;
      String lacking = lacking(event, i);
      if (lacking != null) {
        throw new BrokenRuleException(
            "the "
                + match.kinds().name(event.kind(i))
                + " of line "
                + event.line(i)
                + " lacks "
                + lacking);
      }
      credits.forEach(credit -> credit.accept(event));
      credits.clear();
      open = null;
      filling = false;
    }
  }

  /** Returns the time of the last event, or null if there was none. */
  @Nullable Long lastTime() {
    return lastTime < 0 ? null : lastTime;
  }

  @Override
  public EventWriter by(String player) {
    event().by(player(match, player));
    return filled();
  }

  @Override
  public EventWriter on(String target) {
    event().on(player(match, target));
    return filled();
  }

  @Override
  public EventWriter team(String team) {
    event().forTeam(team(match, team));
    return filled();
  }

  @Override
  public EventWriter amount(double amount) {
    event().of(finite(amount));
    return filled();
  }

  @Override
  public EventWriter at(Position position) {
    event().at(finite(position.x()), finite(position.y()), height(position));
    return filled();
  }

  @Override
  public EventWriter targetAt(Position position) {
    event().targetAt(finite(position.x()), finite(position.y()), height(position));
    return filled();
  }

  @Override
  public EventWriter put(String key, Object value) {
    EventBatch event = event();
    int kind = event.kind(event.size() - 1);
    present(value, "an event's value");
    if (key.equals("weapon") && value instanceof String weapon) {
      event.with(weapon);
    } else if (key.equals(kind == EventKinds.JOIN ? "max_health" : "health")
        && value instanceof Number health) {
      event.leaving(finite(health.doubleValue()));
    } else if ((key.equals("headshot") || key.equals("inferred")) && value instanceof Boolean set) {
      event.flagged(!set ? 0 : key.equals("headshot") ? EventBatch.HEADSHOT : EventBatch.INFERRED);
    } else if (kind == EventKinds.KILL && key.equals("assists") && value instanceof List<?> ids) {
      event.put(
          key, ids.stream().map(id -> match.roster().id(player(match, (String) id))).toList());
    } else if (isField(kind, key)
        || !(value instanceof String || value instanceof Number || value instanceof Boolean)) {
      throw new BrokenRuleException(
          "an event cannot have "
              + Problem.quote(key)
              + " put as a "
              + value.getClass().getSimpleName());
    } else {
      if (!keys.contains(key)) {
        keys.add(DeclaredTables.checkedKey(key));
      }
      event.put(
          key,
          value instanceof Number number && !CheckedCopies.isLongId(number)
              ? finite(number.doubleValue())
              : value);
    }
    return filled();
  }

  @Override
  public EventWriter credit(String player, Column column, double amount) {
    event();
    int number = player(match, player);
    finite(amount);
    credits.add(event -> tables.credit(number, column, amount, event));
    return filled();
  }

  static int player(OpenMatch match, String id) {
    return added(match.roster().player(present(id, "a player's id")), "player", id);
  }

  static int team(OpenMatch match, String id) {
    return added(match.roster().team(present(id, "a team's id")), "team", id);
  }

  static double finite(double number) {
    if (!Double.isFinite(number)) {
      throw new BrokenRuleException("a number is " + number);
    }
    return number;
  }

  private EventBatch event() {
    if (open == null) {
      throw new BrokenRuleException("an event was filled in after the match was finished");
    }
    if (filling) {
      throw new BrokenRuleException("a match went on after one of its events was refused");
    }
    filling = true;
    return open;
  }

  private EventWriter filled() {
    filling = false;
    return this;
  }

  private static String checkedType(String type) {
    return present(type, "an event's type").length() <= DeclaredTables.LONGEST_KEY
            && OWN_TYPE.matcher(type).matches()
        ? type
        : DeclaredTables.checkedKey(type);
  }

  /** As a mere attribute, such a key would look as if it counted. */
  private static boolean isField(int kind, String key) {
    return FIELDS.contains(key)
        || switch (kind) {
          case EventKinds.KILL -> key.equals("assists");
          case EventKinds.JOIN -> key.equals("max_health");
          case EventKinds.ROUND_END, EventKinds.MATCH_END -> key.equals("winner");
          default -> false;
        };
  }

  private static double height(Position position) {
    Double z = position.z();
    return z == null ? Double.NaN : finite(z);
  }

  private static int added(int number, String what, String id) {
    if (number == Roster.NONE) {
      throw new BrokenRuleException(
          "the " + what + " " + Problem.quote(id) + " was named before it was added");
    }
    return number;
  }

  private static @Nullable String lacking(EventBatch event, int i) {
    boolean player = event.actor(i) != Roster.NONE;
    boolean target = event.target(i) != Roster.NONE;
    return switch (event.kind(i)) {
      case EventKinds.SPAWN, EventKinds.SHOT, EventKinds.JOIN, EventKinds.LEAVE ->
          player ? null : "its player";
      case EventKinds.MOVE -> player && !Double.isNaN(event.x(i)) ? null : "its player or position";
      case EventKinds.HIT, EventKinds.HEAL ->
          target && event.amount(i) >= 0 ? null : "its target, or an amount of 0 or more";
      case EventKinds.KILL -> target ? null : "its target";
      case EventKinds.OBJECTIVE ->
          (player || event.team(i) != Roster.NONE) && !(event.amount(i) < 0)
              ? null
              : "its player or team, or has points below 0";
      case EventKinds.ROUND_END -> event.amount(i) < 0 ? "points of 0 or more" : null;
      default -> null;
    };
  }
}
