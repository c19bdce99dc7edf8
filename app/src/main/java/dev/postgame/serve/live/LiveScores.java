package dev.postgame.serve.live;

import static dev.postgame.output.json.Json.object;

import dev.postgame.Postgame;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.output.json.Json;
import dev.postgame.serve.app.LiveMatches;
import dev.postgame.summary.AbsentGame;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A live match in brief, as the list and the overlay show it. */
final class LiveScores {
  private static final String DAMAGE = "damage_done";

  private LiveScores() {}

  /** Its version differs whenever its report does. */
  static Map<String, @Nullable Object> of(
      LiveMatches.Current match, MatchTracker.Unstored tracked, Postgame postgame) {
    Report report = match.report();
    return object(
        "key", match.key(),
        "page", match.address(),
        "version", tracked.state().key() + tracked.state().remarks().hashCode(),
        "playing", tracked.playing(),
        "id", report.id(),
        "game", AbsentGame.unlessAmong(postgame.games(), report.game()).title(),
        "map", report.map(),
        "duration", report.durationMs(),
        "teams",
            Json.each(report.teams().rows(), team -> side(team, "score", team.number("score"))),
        "players",
            Json.each(
                report.players().rows(), player -> side(player, "team", player.text("team"))));
  }

  private static Map<String, @Nullable Object> side(Row row, String key, @Nullable Object value) {
    return object(
        "id", row.text("id"), "name", row.text("name"), "damage", row.number(DAMAGE), key, value);
  }
}
