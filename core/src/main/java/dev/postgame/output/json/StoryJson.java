package dev.postgame.output.json;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.postgame.model.Story;
import dev.postgame.table.FixedTable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A story as JSON. The result, a library and a page all have it under the same three keys. */
final class StoryJson {
  private StoryJson() {}

  static Map<String, @Nullable Object> encode(Story story) {
    return object(
        "win_probability",
        each(story.winProbability(), StoryJson::chance),
        "round_probability",
        each(story.roundProbability(), StoryJson::chance),
        "story",
        object(
            "method",
            story.method(),
            "sentences",
            each(story.sentences(), FixedTable.MOMENTS::row),
            "stand_outs",
            each(story.standOuts(), StoryJson::standOut),
            "rounds",
            each(story.rounds(), StoryJson::round)));
  }

  /** Writes what {@link #encode} gives, an item a line. */
  static void write(JsonGenerator json, Story story) throws IOException {
    rows(json, "win_probability", story.winProbability(), StoryJson::chance);
    rows(json, "round_probability", story.roundProbability(), StoryJson::chance);
    json.writeObjectFieldStart("story");
    Json.field(json, "method", story.method());
    rows(json, "sentences", story.sentences(), FixedTable.MOMENTS::row);
    rows(json, "stand_outs", story.standOuts(), StoryJson::standOut);
    rows(json, "rounds", story.rounds(), StoryJson::round);
    json.writeEndObject();
  }

  static Story decode(JsonValue report) {
    JsonValue story = report.get("story");
    return story.plain() == null
        ? Story.NONE
        : new Story(
            story.get("sentences").each(ReportDecoder::moment),
            story.get("stand_outs").each(StoryJson::readStandOut),
            story.get("rounds").each(StoryJson::readRound),
            report.get("win_probability").each(StoryJson::readChance),
            report.get("round_probability").each(StoryJson::readChance),
            story.get("method").text());
  }

  private static <T> void rows(
      JsonGenerator json, String key, List<T> items, Function<T, Map<String, ?>> fields)
      throws IOException {
    Json.rows(
        json,
        key,
        items,
        (row, item) -> {
          for (Map.Entry<String, ?> field : fields.apply(item).entrySet()) {
            Json.field(row, field.getKey(), field.getValue());
          }
        });
  }

  private static Map<String, @Nullable Object> chance(Story.Chance chance) {
    Map<String, @Nullable Object> fields =
        object("t", chance.t(), "team", chance.team(), "p", chance.p());
    if (chance.round() != null) {
      fields.put("round", chance.round());
    }
    return fields;
  }

  private static Story.Chance readChance(JsonValue chance) {
    return new Story.Chance(
        chance.get("t").whole(),
        chance.get("team").text(),
        chance.get("p").number(),
        chance.get("round").orNull(round -> (int) round.whole()));
  }

  private static Map<String, @Nullable Object> standOut(Story.StandOut standOut) {
    return object("column", standOut.column(), "players", standOut.players());
  }

  private static Story.StandOut readStandOut(JsonValue standOut) {
    return new Story.StandOut(
        standOut.get("column").text(), standOut.get("players").each(JsonValue::text));
  }

  private static Map<String, @Nullable Object> round(Story.Round round) {
    return object(
        "round",
        round.round(),
        "t",
        round.t(),
        "end",
        round.end(),
        "winner",
        round.winner(),
        "how",
        round.how(),
        "plays",
        each(round.plays(), FixedTable.MOMENTS::row));
  }

  private static Story.Round readRound(JsonValue round) {
    return new Story.Round(
        (int) round.get("round").whole(),
        round.get("t").whole(),
        round.get("end").orNull(JsonValue::whole),
        round.get("winner").textOrNull(),
        round.get("how").textOrNull(),
        round.get("plays").each(ReportDecoder::moment));
  }
}
