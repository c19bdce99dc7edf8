package dev.postgame.mapping.draft;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the name of a log's type of event says that it is. */
enum TypeMeaning {
  SPAWN("(re|first)?spawn(ed)?"),
  MOVE(
      "move(d|ment)?|(pos|position|location|transform|state)(update|sample|changed?)?|update"
          + "|sample|snapshot|tick|heartbeat"),
  SHOT("(weapon)?(shot|shoot|fire|fired)(fired|weapon)?"),
  HIT("(take|deal|weapon)?(hit|hurt|damage|damaged|dmg)(dealt|done|taken)?"),
  HEAL("heal(ed|ing)?"),
  KILL(
      "(team|headshot|melee)?(kill|frag|elim|elimination|takedown|finalblow)(actor|player|enemy)?"
          + "|enemy(killed|eliminated)"),
  DEATH("death|died|die|dead|killed|eliminated|killedby(bot|player|enemy)"),
  DEATH_BY_WORLD(
      "suicide|(fall|environment|environmental|world)death|(killed|died|death)(by|to).+"),
  OBJECTIVE(
      "(objective|flag|point|zone|base)(captured?|complete|completed|scored?|taken)?|captured?|goal"),
  JOIN("join(ed)?|connect(ed)?"),
  LEAVE("leave|left|disconnect(ed)?|quit"),
  ROUND_START("round(start|started|begin)|(start|begin)round"),
  ROUND_END("round(end|ended|over|won|win)|endround"),
  MATCH_END("(match|game)(end|ended|over|finished|complete)|end(match|game)"),
  OTHER(".*");

  private final Pattern names;

  TypeMeaning(String names) {
    this.names =
        Pattern.compile(
            "(log|on|evt|event|game)?(player|champion|hero|character|actor|user|bot)?(%s)s?(event)?(v\\d)?"
                .formatted(names));
  }

  static TypeMeaning of(String type) {
    String name = FieldNames.squashed(type);
    return Stream.of(values())
        .filter(meaning -> meaning.names.matcher(name).matches())
        .findFirst()
        .orElseThrow();
  }
}
