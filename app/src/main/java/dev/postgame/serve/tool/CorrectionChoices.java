package dev.postgame.serve.tool;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.Postgame;
import dev.postgame.correction.Correction;
import dev.postgame.library.CorrectionEdits;
import dev.postgame.library.CorrectionEffects;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.season.Season;
import dev.postgame.season.SeasonBuilder;
import dev.postgame.season.league.LeagueRules;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.SitePages;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the screen of corrections shows: whom to pick, the match that is picked, and what holds. */
final class CorrectionChoices {
  private final App app;

  CorrectionChoices(App app) {
    this.app = app;
  }

  Map<String, @Nullable Object> of(Context request) throws IOException {
    String key = request.queryParam("match");
    Postgame postgame = app.withSavedGames();
    Report match = key == null ? null : app.library().report(key, postgame);
    return object(
        "matches", app.stored().get(),
        "games", each(seasons(postgame), CorrectionChoices::people),
        "match", match == null ? null : describe(requireNonNull(key), match),
        "corrections",
            each(app.library().reading(CorrectionEffects::of), CorrectionChoices::describe),
        "series",
            app
                .library()
                .rows(
                    "SELECT DISTINCT series FROM corrected_matches WHERE series IS NOT NULL ORDER BY 1")
                .stream()
                .map(row -> row.get("series"))
                .toList(),
        "times", MatchTimeRoutes.listed(app));
  }

  private List<Season> seasons(Postgame postgame) throws IOException {
    SeasonBuilder seasons = new SeasonBuilder(postgame.games());
    if (!app.stored().get().isEmpty()) {
      app.library().readResults(postgame, seasons::add);
    }
    return seasons.build(LeagueRules.DEFAULT);
  }

  private static Object people(Season season) {
    return object(
        "title", season.title(),
        "player", each(season.players(), player -> List.of(player.id(), player.name())),
        "team", each(season.teams(), team -> List.of(team.id(), team.name(), team.inferred())));
  }

  private Object describe(String key, Report match) throws IOException {
    return object(
        "key", key,
        "id", match.id(),
        "page", app.site().fresh(SitePages.addressOf(key)),
        "winner", match.winner(),
        "details",
            app
                .library()
                .rows("SELECT series, note, video FROM corrected_matches WHERE match_key = ?", key)
                .stream()
                .findFirst()
                .orElse(Map.of()),
        "teams", rows(match.teams()),
        "players", rows(match.players()),
        "times", MatchTimeRoutes.around(app, match));
  }

  private static Object rows(Table table) {
    return each(
        table.rows(),
        row ->
            object(
                "id", row.text("id"),
                "name", requireNonNullElse(row.text("name"), row.text("id")),
                "team", row.text("team")));
  }

  private static Object describe(CorrectionEffects.Effect effect) {
    Correction correction = effect.correction();
    return object(
        "subject", Correction.word(correction.subject()),
        "id", correction.id(),
        "key", Correction.word(correction.key()),
        "value", correction.value(),
        "file", correction.file(),
        "line", correction.file().equals(CorrectionEdits.NO_FILE) ? null : correction.line(),
        "who", effect.who(),
        "shown", effect.value(),
        "count", effect.matches().size(),
        "match", effect.matches().size() == 1 ? effect.matches().iterator().next() : null);
  }
}
