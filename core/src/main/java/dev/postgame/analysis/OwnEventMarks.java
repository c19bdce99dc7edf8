package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.model.Span;
import dev.postgame.report.EvenSample;
import dev.postgame.report.ReportBuilder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Marks each of the game's own events on its player's lane, or on the match's. */
public final class OwnEventMarks implements MatchListener {
  private static final int MARKS = 5000;

  /** So that one frequent type leaves room for the rare ones. */
  private static final int MARKS_OF_A_TYPE = 500;

  private final OpenMatch match;
  private final Map<Integer, String> titles = new HashMap<>();
  private final Map<Integer, EvenSample<Span>> byKind = new TreeMap<>();

  public OwnEventMarks(OpenMatch match) {
    this.match = match;
  }

  @Override
  public Phase phase() {
    return Phase.AFTER_STATE;
  }

  @Override
  public boolean wants(int kind) {
    return match.settings().wantsVisuals() && OwnTypes.includes(match, kind);
  }

  @Override
  public void on(EventBatch events, int i) {
    byKind
        .computeIfAbsent(events.kind(i), kind -> new EvenSample<>(MARKS_OF_A_TYPE))
        .add(
            new Span(
                events.actor(i) == Roster.NONE ? "" : match.roster().id(events.actor(i)),
                titles.computeIfAbsent(
                    events.kind(i), kind -> OwnTypes.title(match.kinds().name(kind))),
                Span.Tone.NOTABLE,
                events.time(i),
                events.time(i),
                events.attribute(i, "name") instanceof String name ? name : null));
  }

  /** They come after the lives, over which they are drawn. */
  @Override
  public void finish(long endMs, ReportBuilder report) {
    List<Span> marks =
        byKind.values().stream()
            .flatMap(sample -> sample.items().stream())
            .sorted(Comparator.comparingLong(Span::t))
            .toList();
    EvenSample.of(marks, MARKS).forEach(report.visuals()::add);
    if (marks.size() > MARKS || byKind.values().stream().anyMatch(sample -> sample.dropped() > 0)) {
      report
          .visuals()
          .note(
              "The timeline marks an even sample of the game's own events: at most "
                  + MARKS_OF_A_TYPE
                  + " of each type, and "
                  + MARKS
                  + " in all.");
    }
  }
}
