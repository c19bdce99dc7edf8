package dev.postgame.serve.tool;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;

import dev.postgame.Progress;
import dev.postgame.engine.MatchTimes;
import dev.postgame.library.MatchRetiming;
import dev.postgame.library.store.StoredTimes;
import dev.postgame.model.Report;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Form;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.Task;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sets a match's start and end, and takes that back. */
final class MatchTimeRoutes {
  /** How much combat before and after a match the page draws. */
  private static final Duration MARGIN = Duration.ofMinutes(3);

  private MatchTimeRoutes() {}

  static void addTo(App app) {
    app.routes().post("/app/times", request -> change(app, request, true));
    app.routes().post("/app/times/take-back", request -> change(app, request, false));
  }

  /** Returns all that were set. */
  static List<?> listed(App app) throws IOException {
    return each(
        app.library().reading(db -> new StoredTimes(db).all()), each -> describe(each.times()));
  }

  /** Returns a match's times and the combat around them, or null if they cannot be set. */
  static @Nullable Object around(App app, Report match) throws IOException {
    Instant start = match.startedAt();
    Long durationMs = match.durationMs();
    if (start == null || durationMs == null || !canBeSet(app, match.game())) {
      return null;
    }
    Instant end = start.plusMillis(durationMs);
    MatchTimes wider = new MatchTimes(match.game(), start.minus(MARGIN), end.plus(MARGIN));
    Map<Long, Long> activity =
        app.library().reading(db -> new MatchRetiming(db, app.postgame()).activity(wider));
    Map<String, @Nullable Object> times = describe(new MatchTimes(match.game(), start, end));
    times.put("drawn", describe(wider));
    times.put(
        "activity",
        activity.entrySet().stream().map(each -> List.of(each.getKey(), each.getValue())).toList());
    return times;
  }

  private static boolean canBeSet(App app, String game) {
    return app.postgame().games().stream()
        .anyMatch(each -> each.id().equals(game) && MatchRetiming.suits(each));
  }

  private static Map<String, @Nullable Object> describe(MatchTimes times) {
    return object(
        "game", times.game(), "start", times.start().toString(), "end", times.end().toString());
  }

  /** A new match's key is the result. */
  private static void change(App app, Context request, boolean set) {
    Form form = Form.of(request);
    MatchTimes times = new MatchTimes(form.text("game"), time(form, "start"), time(form, "end"));
    if (!canBeSet(app, times.game())) {
      throw Refusal.badRequest("this game's logs say when a match starts and ends");
    }
    Task.Work work =
        task ->
            app.library()
                .writing(
                    db -> {
                      MatchRetiming retiming = new MatchRetiming(db, app.postgame());
                      Progress progress = task.step("Reading the logs again");
                      if (set) {
                        return object("match", retiming.set(times, progress));
                      }
                      retiming.takeBack(times, progress);
                      return object();
                    });
    app.tasks().start(request, set ? "Setting the times" : "Taking the times back", work);
  }

  private static Instant time(Form form, String name) {
    try {
      return Instant.parse(form.text(name)).truncatedTo(ChronoUnit.SECONDS);
    } catch (DateTimeParseException e) {
      throw Refusal.badRequest(
          "the " + name + " must be a time in UTC, as in 2026-03-14T19:15:00Z");
    }
  }
}
