package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Match;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.Roster;
import dev.postgame.model.Span;
import dev.postgame.report.ReportBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Marks each of the game's own events on its player's lane, or on the match's. */
public final class OwnEventMarks implements MatchListener {
  private static final int MARKS = 5000;

  /** So that one frequent type leaves room for the rare ones. */
  private static final int MARKS_OF_A_TYPE = 500;

  private final Match match;
  private final Map<Integer, Integer> counts = new HashMap<>();
  private final List<Span> marks = new ArrayList<>();

  public OwnEventMarks(Match match) {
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

    if (marks.size() < MARKS
        && counts.merge(events.kind(i), 1, (count, one) -> Math.min(count, MARKS_OF_A_TYPE) + one)
            <= MARKS_OF_A_TYPE) {
      marks.add(
          new Span(
              events.actor(i) == Roster.NONE ? "" : match.roster().id(events.actor(i)),
              OwnTypes.title(match.kinds().name(events.kind(i))),
              Span.Tone.NOTABLE,
              events.time(i),
              events.time(i),
              events.attribute(i, "name") instanceof String name ? name : null));
    } else {
      match
          .report()
          .visuals()
          .note(
              "The timeline marks only the first "
                  + MARKS_OF_A_TYPE
                  + " of the game's own events of each type, and "
                  + MARKS
                  + " in all.");
    }
  }

  /** They come after the lives, over which they are drawn. */
  @Override
  public void finish(long endMs, ReportBuilder report) {
    marks.forEach(report.visuals()::add);
  }
}
