package dev.postgame.library.importing;

import dev.postgame.MatchResult;
import dev.postgame.Timeline;
import dev.postgame.model.Event;
import dev.postgame.model.Report;
import dev.postgame.registry.GameRegistry;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
import dev.postgame.table.Digest;
import dev.postgame.table.GameColumn;
import dev.postgame.table.MatchKey;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A match on its way in, with the fingerprints by which it is known.
 *
 * @param opening of its first events
 * @param undeclared the columns that it has beside those of its game
 */
record IncomingMatch(
    MatchResult match,
    Timeline events,
    String key,
    String opening,
    Set<String> anchors,
    List<GameColumn> undeclared) {
  static final int OPENING_EVENTS = 200;

  static IncomingMatch of(Game game, MatchResult match) {
    Timeline events = match.timeline();
    return new IncomingMatch(
        match,
        events,
        MatchKey.of(match.report(), match.identity(), first(events, events.size())),
        digestOfFirst(events, OPENING_EVENTS),
        MatchKey.anchors(match.report(), match.identity()),
        GameColumn.undeclared(game, match.report(), GameRegistry.BUILT_IN));
  }

  static String digestOfFirst(Timeline events, long count) {
    return new Digest().addEvents(first(events, count)).text();
  }

  Report report() {
    return match.report();
  }

  /** Returns the files that were read together to give it. */
  List<LogFile> files() {
    return match.files();
  }

  private static Stream<Event> first(Timeline events, long count) {
    return count >= events.size() ? events.events() : events.events().limit(count);
  }
}
