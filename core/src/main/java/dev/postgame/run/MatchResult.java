package dev.postgame.run;

import dev.postgame.engine.Identity;
import dev.postgame.engine.Job;
import dev.postgame.engine.Summarizer;
import dev.postgame.model.Report;
import dev.postgame.timeline.EventStore;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A match that was read to its end.
 *
 * @param events null unless the request asked for timelines
 */
public record MatchResult(
    Report report,
    Identity identity,
    @Nullable EventStore events,
    Job job,
    Summarizer summarizer,
    Map<String, String> formerNames) {
  MatchResult with(Report other) {
    return new MatchResult(other, identity, events, job, summarizer, formerNames);
  }
}
