package dev.postgame.serve.live.follow;

import dev.postgame.MatchResult;
import dev.postgame.timeline.EventStore;
import java.util.List;

/**
 * A match as one reading found it.
 *
 * @param events by which it can be stored even if its log is lost
 * @param files those that its report names
 * @param underWay whether they do not show its end
 */
public record FoundMatch(
    MatchResult result, EventStore events, List<WatchedFile> files, boolean underWay) {}
