package dev.postgame.compare;

import dev.postgame.balance.FigureTotals;
import dev.postgame.statistics.GroupSample;
import java.time.Instant;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that is kept of one group's matches. */
final class GroupTotals {
  final String name;
  final FigureTotals figures = new FigureTotals();
  final GroupSample<GroupMixCheck.Share> mix = new GroupSample<>(GroupMixCheck.Share::key);
  final GroupSample<MapGrids.Cell> cells = new GroupSample<>(MapGrids.Cell::picture);
  final Map<String, Long> matchesByStratum = new TreeMap<>();
  private final LongSummaryStatistics starts = new LongSummaryStatistics();

  GroupTotals(String name) {
    this.name = name;
  }

  long matches() {
    return figures.matches();
  }

  void started(@Nullable Instant start) {
    if (start != null) {
      starts.accept(start.getEpochSecond());
    }
  }

  /** Returns whether all its matches are known to have begun before all of the other's. */
  boolean precedes(GroupTotals other) {
    return starts.getCount() > 0
        && other.starts.getCount() > 0
        && starts.getMax() < other.starts.getMin();
  }
}
