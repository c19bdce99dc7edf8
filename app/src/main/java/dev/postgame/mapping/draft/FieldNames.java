package dev.postgame.mapping.draft;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What games call things. Each constant is patterns with spaces between them, the likeliest first.
 * A name is compared in lower case with only its letters and digits, so {@code Killer.PosX} is
 * {@code killerposx}.
 */
final class FieldNames {
  static final String MATCH =
      "match(id|uuid|guid|key|no|num|number|name)? game(session)?(id|uuid|guid|no|num|number)"
          + " (raid|battle|run|replay|lobby|playthrough|playtest|race|fight)(id|uuid)?"
          + " (play)?session(id|uuid|guid)? game demo(id|name)? file(name)? instanceid";
  static final String TYPE =
      "(event|evt|ev)(type|name|kind) type(name)? event|evt|ev action(type|name)? kind"
          + " (message|msg|log|record)type category verb t|e|name";
  static final String TIME =
      "(match|game|session|play|rel|relative|elapsed)(time|clock)(stamp)?UNIT elapsedUNIT"
          + " timesince(match|game|session)?startUNIT (event)?timeUNIT (t|clock|offset)UNIT"
          + " (event|client|server|utc|unix|epoch)?(timestamp|ts)(utc)?UNIT"
          + " (match|game|elapsed)?(seconds?|secs?|ms|millis|milliseconds)"
          + " (event)?datetime(utc)?|timeutc|(created|occurred|logged|recorded)(at)?|at|when|d"
          + " (client|server|local|utc|unix|epoch)timeUNIT (game|server)?(tick|frame)s?(no|num|number)?"
          + " date|epoch";
  static final String UNIT =
      "(in)?(ms|msecs?|millis|milliseconds|s|secs?|seconds|us|micros|microseconds|ns|nanos"
          + "|nanoseconds|mins?|minutes)?";
  static final String TICK_RATE = "tickrate|tickspersecond|fps|framerate";
  static final String EVENT_LIST = "events?(list|log)? timeline|telemetry|log|actions|frames";
  static final String PLAYER_LIST = "players|participants|roster|users";
  static final String MAP = "map(name)? mapid (level|scene|arena|stage|track|world)(name|id)?";
  static final String BUILD = "(game|app|client)?(build|version|patch)(id|no|number|version|name)?";
  static final String MODE = "(game|match)?mode(name)?";
  static final String SERIES = "series(id|name)?";
  static final String STARTED = "(match|game)?(startedat|starttime|startdate)(utc)?";
  static final String WINNER = "(match|round)?winner(team)?(id|name)? (winning|win)team(id|name)?";
  static final String WEAPON =
      "(killer|attacker)?weapon(name|id|type|used)? gun|wp|wpn|killedwith|damagecauser(name)?"
          + " ability(name|id)?|spell cause(ofdeath)?|killedby|method";
  static final String DAMAGE =
      "(hp|health)?(damage|dmg)(amount|dealt|done|taken|value)? amount|value";
  static final String HEALING = "heal(ing|ed)?(amount|done)? amount|value|hp";
  static final String HEADSHOT = "(is|was)?headshot|hs";
  static final String ASSISTS =
      "(assists|assisters?|assist|assistedby|assisting)(player|participant)?(ids?)?";
  static final String POINTS = "points|score|value";
  static final String OBJECTIVE = "objective(name|id|type)?|flag|zone|point";

  /** These follow a word for a party, such as {@code killer}. */
  static final String ID =
      "(player|user|account|steam|character|entity|actor)?(id|uid|uuid|guid|id64) (player|user)?"
          + " index|idx|slot";

  static final String NAME = "(player|user|nick|display|screen)?name|nick|gamertag|handle";
  static final String TEAM = "team(id|name|no|num|number|index)? (faction|squad|side)(id|name)?";

  private static final String POSITION =
      "(world|map)?(pos|position|loc|location|coords?|coordinates?|origin)";

  /** Objects that only group an event's fields, and say nothing of them. */
  private static final Pattern WRAPPERS =
      Pattern.compile(
          "(?i)(?<=^|\\.)(event|(event|custom)?_?(data|payload|properties|props|params|parameters"
              + "|details?|context|ctx|body|attributes|attrs|args|fields|info|extras?)"
              + "|meta|metadata|header|common|transform|parent)\\.");

  private FieldNames() {}

  static String axis(char axis) {
    return "(%1$s)?%2$s|%2$s(%1$s)|(world|map)%2$s".formatted(POSITION, axis);
  }

  /** Returns the names with a party's word before each. */
  static String after(String party, String names) {
    return "(" + party + ")(" + names.replace(" ", ") (" + party + ")(") + ")";
  }

  static boolean isPosition(String path) {
    return squashed(path).matches(".*" + POSITION);
  }

  static Stream<SampledField> ranked(String names, List<SampledField> fields) {
    return Stream.of(names.replace("UNIT", UNIT).split(" "))
        .map(Pattern::compile)
        .flatMap(pattern -> fields.stream().filter(field -> fits(pattern, field.path())))
        .distinct();
  }

  static String squashed(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }

  private static boolean fits(Pattern pattern, String path) {
    return !path.equals("_match")
        && Stream.of(path, WRAPPERS.matcher(path).replaceAll(""))
            .map(FieldNames::squashed)
            .anyMatch(pattern.asMatchPredicate());
  }
}
