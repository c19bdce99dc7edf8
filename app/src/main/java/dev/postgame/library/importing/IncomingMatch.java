package dev.postgame.library.importing;

import dev.postgame.MatchResult;
import dev.postgame.Timeline;
import dev.postgame.model.Event;
import dev.postgame.model.Report;
import dev.postgame.registry.GameRegistry;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
import dev.postgame.table.MatchKey;
import dev.postgame.table.PlacedColumn;
import dev.postgame.table.ShortHash;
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
    List<PlacedColumn> undeclared) {
  static final int OPENING_EVENTS = 200;

  static IncomingMatch of(Game game, MatchResult match) {
    Timeline events = match.timeline();
    return new IncomingMatch(
        match,
        events,
        match.key(),
        digestOfFirst(events, OPENING_EVENTS),
        MatchKey.anchors(match.report(), match.identity()),
        PlacedColumn.undeclared(game, match.report(), GameRegistry.BUILT_IN));
  }

  static String digestOfFirst(Timeline events, long count) {
    return new ShortHash().addEvents(first(events, count)).text();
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
