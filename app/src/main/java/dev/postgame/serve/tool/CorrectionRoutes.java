package dev.postgame.serve.tool;

import dev.postgame.correction.Correction;
import dev.postgame.correction.Correction.Key;
import dev.postgame.correction.Correction.Subject;
import dev.postgame.correction.Corrector;
import dev.postgame.library.CorrectionEdits;
import dev.postgame.library.Library;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.Form;
import dev.postgame.serve.app.Refusal;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes corrections, takes them back, and removes matches. */
final class CorrectionRoutes {
  private static final int LONGEST_VALUE = 2000;

  private static final Map<Subject, Set<Key>> KEYS =
      Map.of(
          Subject.PLAYER, Set.of(Key.NAME, Key.ALSO),
          Subject.TEAM, Set.of(Key.NAME, Key.ALSO),
          Subject.MATCH,
              Set.of(Key.WINNER, Key.SIDE, Key.SERIES, Key.NOTE, Key.VIDEO, Key.EXCLUDE));

  private final App app;

  private CorrectionRoutes(App app) {
    this.app = app;
  }

  static void addTo(App app) {
    CorrectionRoutes routes = new CorrectionRoutes(app);
    CorrectionChoices choices = new CorrectionChoices(app);
    app.screens().link("Corrections", "/corrections");
    app.screens().add("/corrections", "Corrections", "tool/corrections", choices::of);
    app.routes().get("/app/corrections", request -> Exchange.answer(request, choices.of(request)));
    app.routes().post("/app/corrections", routes::add);
    app.routes().post("/app/corrections/take-back", routes::takeBack);
    app.routes().post("/app/remove", routes::remove);
  }

  /** The id of a match is its key. With a side comes the {@code player}. */
  private void add(Context request) throws IOException {
    Form form = Form.of(request);
    Subject subject = form.oneOf("subject", Subject.class);
    Key key = form.oneOf("key", Key.class);
    if (!KEYS.getOrDefault(subject, Set.of()).contains(key)) {
      throw Refusal.badRequest(
          "a " + Correction.word(subject) + " has no " + Correction.word(key) + " to correct");
    }
    String value = key == Key.EXCLUDE ? "true" : checked(key, form.text("value"));
    String id =
        subject == Subject.MATCH ? Corrector.idOf(app.report(form.text("id"))) : form.text("id");
    String player = key == Key.SIDE ? "/" + form.text("player") : "";
    write(
        request,
        "Saving the correction",
        db -> {
          new CorrectionEdits(db)
              .add(key == Key.SIDE ? Subject.PLAYER : subject, id + player, key, value);
          return true;
        });
  }

  private static String checked(Key key, String value) {
    if (value.length() > LONGEST_VALUE) {
      throw Refusal.badRequest("a correction may have " + LONGEST_VALUE + " characters at most");
    }
    if (key == Key.VIDEO && !value.strip().matches("(?i)https?://\\S+")) {
      throw Refusal.badRequest("a video's address must begin with https:// or http://");
    }
    // The others are ids, in which a space counts.
    return Set.of(Key.NAME, Key.SERIES, Key.NOTE, Key.VIDEO).contains(key) ? value.strip() : value;
  }

  private void takeBack(Context request) {
    Form form = Form.of(request);
    Correction unwanted =
        new Correction(
            form.text("file"),
            0,
            form.oneOf("subject", Subject.class),
            form.text("id"),
            form.oneOf("key", Key.class),
            form.text("value"));
    write(
        request,
        "Taking the correction back",
        db -> {
          new CorrectionEdits(db).remove(unwanted);
          return true;
        });
  }

  private void remove(Context request) {
    String key = Form.of(request).text("match");
    app.tasks().start(request, "Removing the match", task -> app.library().remove(List.of(key)));
  }

  /** Even a small writing may have to wait for an import. */
  private void write(Context request, String title, Library.Work<Boolean> work) {
    app.tasks().start(request, title, task -> app.library().writing(work));
  }
}
