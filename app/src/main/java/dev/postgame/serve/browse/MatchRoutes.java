package dev.postgame.serve.browse;

import static dev.postgame.output.json.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.model.Report;
import dev.postgame.output.json.JsonPrinter;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.LiveMatches;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the matches for programs, and gives each as JSON. */
public final class MatchRoutes {
  private static final int USUAL_PAGE = 100;
  private static final int LARGEST_PAGE = 1000;

  private final App app;

  private MatchRoutes(App app) {
    this.app = app;
  }

  public static void addTo(App app) {
    MatchRoutes routes = new MatchRoutes(app);
    app.routes().get("/api/matches", routes::list);
    app.routes().get("/api/matches/{key}", routes::one);
  }

  private void list(Context request) throws IOException {
    long offset = Exchange.number(request, "offset", 0, Integer.MAX_VALUE);
    long limit = Exchange.number(request, "limit", USUAL_PAGE, LARGEST_PAGE);
    List<LiveMatches.Current> live = app.live().current();
    Set<String> hidden =
        live.stream()
            .flatMap(match -> Stream.ofNullable(match.storedKey()))
            .collect(Collectors.toSet());
    List<Map<String, @Nullable Object>> all = new ArrayList<>();
    live.forEach(match -> all.add(listed(match)));
    for (Map<String, @Nullable Object> match : app.stored().get()) {
      if (!hidden.contains(String.valueOf(match.get("key")))) {
        all.add(match);
      }
    }
    Exchange.answer(
        request,
        object(
            "matches", all.stream().skip(offset).limit(limit).toList(),
            "total", all.size(),
            "next",
                limit > 0 && offset + limit < all.size()
                    ? "/api/matches?offset=" + (offset + limit) + "&limit=" + limit
                    : null));
  }

  private static Map<String, @Nullable Object> listed(LiveMatches.Current match) {
    Report report = match.report();
    return object(
        "key", match.key(),
        "id", report.id(),
        "game", report.game(),
        "started_at", report.startedAt(),
        "map", report.map(),
        "winner", report.winner(),
        "live", true,
        "page", match.address());
  }

  private void one(Context request) throws IOException {
    String key = request.pathParam("key");
    LiveMatches.Current live = app.live().find(key);
    StringWriter json = new StringWriter();
    JsonPrinter.write(live != null ? live.report() : app.report(app.live().storedKeyOf(key)), json);
    request.contentType(ContentType.JSON).result(json.toString().getBytes(UTF_8));
  }
}
