package dev.postgame.game.robocup.statistics;

import dev.postgame.game.robocup.model.JerseyHistory;
import dev.postgame.game.robocup.model.referee.TimeRange;
import dev.postgame.model.Span;
import dev.postgame.report.EvenSample;
import dev.postgame.report.VisualsBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Draws a robot's lane on the timeline. */
record RobotLane(JerseyHistory player, VisualsBuilder visuals) {
  private static final int SPANS_PER_KIND = 500;

  void draw() {
    draw(heard(), "On the pitch", Span.Tone.ACTIVE);
    draw(player.penalised(), "Penalised", Span.Tone.HINDERED);
    draw(player.silences(), "Silent", Span.Tone.ABSENT);
    draw(player.falls(), "Fallen", Span.Tone.NOTABLE);
  }

  /**
   * Returns the time on the pitch with the silences cut out. Each of those lies within one stretch
   * of it.
   */
  private List<JerseyHistory.Episode> heard() {
    List<JerseyHistory.Episode> heard = new ArrayList<>();
    Deque<JerseyHistory.Episode> silences = new ArrayDeque<>(player.silences());
    for (JerseyHistory.Episode free : player.onPitch()) {
      long from = free.stretch().from();
      while (!silences.isEmpty() && free.stretch().contains(silences.getFirst().stretch().from())) {
        TimeRange silence = silences.removeFirst().stretch();
        heard.add(
            new JerseyHistory.Episode(
                new TimeRange(from, silence.from()), "", free.file(), free.line()));
        from = silence.to();
      }
      heard.add(
          new JerseyHistory.Episode(
              new TimeRange(from, free.stretch().to()), "", free.file(), free.line()));
    }
    heard.removeIf(spell -> spell.stretch().length() == 0);
    return heard;
  }

  private void draw(List<JerseyHistory.Episode> spells, String kind, Span.Tone tone) {
    EvenSample.of(spells, SPANS_PER_KIND)
        .forEach(
            spell ->
                visuals.add(
                    new Span(
                        player.jersey().id(),
                        kind,
                        tone,
                        spell.stretch().from(),
                        spell.stretch().to(),
                        spell.what().isEmpty() ? null : CamelCase.plain(spell.what()))));
    if (spells.size() > SPANS_PER_KIND) {
      visuals.note(
          "A robot's lane shows an even sample of " + SPANS_PER_KIND + " stretches of each kind.");
    }
  }
}
