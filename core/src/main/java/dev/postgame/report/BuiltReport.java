package dev.postgame.report;

import dev.postgame.model.Arena;
import dev.postgame.model.EventCounts;
import dev.postgame.model.Fact;
import dev.postgame.model.Moment;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Story;
import dev.postgame.model.Table;
import dev.postgame.model.Visuals;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Report}, kept out of the API so that reports can gain parts. */
public record BuiltReport(
    String id,
    String game,
    @Nullable Instant startedAt,
    @Nullable Long durationMs,
    @Nullable String map,
    @Nullable Arena arena,
    @Nullable String winner,
    List<String> files,
    @Nullable String source,
    List<Fact> details,
    EventCounts events,
    Table teams,
    Table players,
    List<Table> tables,
    List<ScoreChange> score,
    List<Moment> moments,
    Story story,
    Visuals visuals,
    Problems problems)
    implements Report {

  /** Returns this report with the parts that its story changes. */
  public BuiltReport with(Table players, List<Moment> moments, Story story) {
    return with(players, moments, story, visuals);
  }

  public BuiltReport withoutVisuals() {
    return with(players, moments, story, new VisualsBuilder().build());
  }

  private BuiltReport with(Table players, List<Moment> moments, Story story, Visuals visuals) {
    return new BuiltReport(
        id,
        game,
        startedAt,
        durationMs,
        map,
        arena,
        winner,
        files,
        source,
        details,
        events,
        teams,
        players,
        tables,
        score,
        moments,
        story,
        visuals,
        problems);
  }
}
