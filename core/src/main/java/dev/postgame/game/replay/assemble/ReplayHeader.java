package dev.postgame.game.replay.assemble;

import dev.postgame.analysis.OwnStatistic;
import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.replay.read.JsonLine;
import dev.postgame.game.replay.read.ParsedBlocks;
import dev.postgame.model.Arena;
import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.spi.MatchStart;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A header line, read into a new match. */
public final class ReplayHeader {
  private static final int VERSION = 1;

  private final Map<?, ?> fields;
  private final boolean converted;

  /** A replay that another game {@code converted} from its logs needs no tag to be that game's. */
  public ReplayHeader(String line, boolean converted) {
    this.converted = converted;
    try {
      this.fields = JsonLine.parse(line);
    } catch (JsonLine.NotAnObject e) {
      throw bad(String.valueOf(e.getMessage()));
    }
    double version = number(fields, "version", (double) VERSION);
    if (version != VERSION) {
      throw bad(
          "the replay's version is "
              + fields.get("version")
              + ", and this Postgame reads version "
              + VERSION);
    }
  }

  /** The header is this record of the current block. */
  public MatchStart start(String usualId, ParsedBlocks blocks, int record) {
    String id = Objects.requireNonNullElse(text(fields, "match_id"), usualId);
    Map<?, ?> map = object(fields, "map");
    Arena arena = statesBounds() ? arena(map) : DataBounds.after(blocks, record, isYUp(map));
    return new MatchStart(id, startedAt(), text(map, "name"), arena);
  }

  boolean statesBounds() {
    return Stream.of("width", "height", "min_x", "min_y")
        .anyMatch(object(fields, "map")::containsKey);
  }

  List<OwnStatistic> statistics(ReplayWarnings warnings) {
    Object declared = fields.get("statistics");
    return declared == null ? List.of() : DeclaredStatistics.read(declared, warnings);
  }

  boolean namesItsGame() {
    return converted || object(fields, "tags").get("game") != null;
  }

  ShooterRules rules() {
    Map<?, ?> rules = object(fields, "rules");
    ShooterRules usual = ShooterRules.DEFAULT;
    return new ShooterRules(
        (long) amount(rules, "assist_ms", (double) usual.assistMs()),
        (long) amount(rules, "trade_ms", (double) usual.tradeMs()),
        (long) amount(rules, "posthumous_ms", (double) usual.posthumousMs()),
        amount(rules, "kill_points", usual.killPoints()));
  }

  /** Sets the match's teams, players and facts. */
  void describe(OpenMatch match, ReplayWarnings warnings) {
    addTeams(match.roster());
    addPlayers(match.roster());
    if (fields.get("started_at") != null && startedAt() == null) {
      warnings.warn(
          "bad-field",
          "started_at is "
              + Problem.quote(String.valueOf(fields.get("started_at")))
              + ", not an instant with a zone such as 2026-03-14T19:00:00Z; the start is left unknown");
    }
    Map<String, String> tags = new LinkedHashMap<>();
    object(fields, "tags").forEach((key, value) -> tags.put(key.toString(), value.toString()));
    if (!tags.isEmpty()) {
      match.report().detail("tags", "Tags", tags);
    }
    match.identify(new MatchIdentity(Set.of(fields.toString()), MatchIdentity.Proof.SAME_START));
  }

  /** Returns a player's team; one who has none is a team of one. */
  static int teamFor(Roster roster, String id, String name, @Nullable String team) {
    return team == null ? roster.addTeam(id, name) : roster.addTeam(team, team);
  }

  private static Arena arena(Map<?, ?> map) {
    double width = number(map, "width", null);
    double height = number(map, "height", null);
    double minX = number(map, "min_x", 0.0);
    double minY = number(map, "min_y", 0.0);
    if (width <= 0 || height <= 0) {
      throw bad("the map's width and height must be above 0");
    }
    if (Stream.of(width, height, minX, minY)
        .anyMatch(value -> Math.abs(value) > Limits.MAP_UNITS)) {
      throw InputException.limit(null, 0, "the map reaches past 10^15 units");
    }
    return new Arena(minX, minY, width, height, isYUp(map), List.of());
  }

  private static boolean isYUp(Map<?, ?> map) {
    String axis = Objects.requireNonNullElse(text(map, "y_axis"), "down").toLowerCase(Locale.ROOT);
    if (!axis.equals("up") && !axis.equals("down")) {
      throw bad("the map's y_axis is " + Problem.quote(axis) + ", and must be up or down");
    }
    return axis.equals("up");
  }

  private void addTeams(Roster roster) {
    for (Map<?, ?> team : objects("teams")) {
      String id = id(team, "teams");
      if (roster.team(id) != Roster.NONE) {
        throw bad("two teams have the id " + Problem.quote(id));
      }
      roster.addTeam(id, Objects.requireNonNullElse(text(team, "name"), id));
    }
  }

  private void addPlayers(Roster roster) {
    if (!fields.containsKey("players")) {
      throw bad("the header has no players; the list may be empty if they all join later");
    }
    List<Map<?, ?>> players = objects("players");
    if (players.size() > Limits.PLAYERS) {
      throw InputException.limit(null, 0, "the match has more than " + Limits.PLAYERS + " players");
    }
    for (Map<?, ?> player : players) {
      String id = id(player, "players");
      if (roster.player(id) != Roster.NONE) {
        throw bad("two players have the id " + Problem.quote(id));
      }
      String name = Objects.requireNonNullElse(text(player, "name"), id);
      roster.addPlayer(
          id,
          name,
          teamFor(roster, id, name, text(player, "team")),
          amount(player, "max_health", Roster.DEFAULT_HEALTH));
    }
  }

  private @Nullable Instant startedAt() {
    Object start = fields.get("started_at");
    try {
      return start == null
          ? null
          : OffsetDateTime.parse(start.toString().strip().replace(' ', 'T')).toInstant();
    } catch (DateTimeParseException e) {
      return null;
    }
  }

  private List<Map<?, ?>> objects(String key) {
    Object value = fields.containsKey(key) ? fields.get(key) : List.of();
    if (!(value instanceof List<?> items) || !items.stream().allMatch(Map.class::isInstance)) {
      throw bad(key + " is not a list of objects, each with an id");
    }
    return items.stream().<Map<?, ?>>map(item -> (Map<?, ?>) item).toList();
  }

  private static Map<?, ?> object(Map<?, ?> parent, String key) {
    if (parent.get(key) instanceof Map<?, ?> object) {
      return object;
    }
    if (parent.containsKey(key)) {
      throw bad(key + " is not an object");
    }
    return Map.of();
  }

  private static String id(Map<?, ?> object, String list) {
    String id = text(object, "id");
    if (id == null) {
      throw bad("one of the " + list + " has no id");
    }
    return id;
  }

  private static @Nullable String text(Map<?, ?> object, String key) {
    String text = JsonLine.id(object.get(key));
    if (text == null && object.containsKey(key)) {
      throw bad(
          key + " is not a string of up to " + Limits.NAME_CHARS + " characters, or an integer");
    }
    return text;
  }

  private static double amount(Map<?, ?> object, String key, double otherwise) {
    double amount = number(object, key, otherwise);
    if (amount < 0 || amount > Limits.MAP_UNITS) {
      throw bad(key + (amount < 0 ? " is negative" : " is absurdly large"));
    }
    return amount;
  }

  private static double number(Map<?, ?> object, String key, @Nullable Double otherwise) {
    Double number = object.containsKey(key) ? JsonLine.number(object.get(key)) : otherwise;
    if (number == null) {
      throw bad(object.containsKey(key) ? key + " is not a number" : "the map has no " + key);
    }
    return number;
  }

  private static InputException bad(String message) {
    return new InputException(null, 0, "bad-header", message);
  }
}
