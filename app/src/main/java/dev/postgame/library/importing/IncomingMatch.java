package dev.postgame.library.importing;

import dev.postgame.MatchResult;
import dev.postgame.library.store.StoredReports;
import dev.postgame.model.Report;
import dev.postgame.spi.LogFile;
import dev.postgame.table.PlacedColumn;
import dev.postgame.timeline.EventStore;
import java.util.List;
import java.util.Set;

/**
 * A match on its way in.
 *
 * @param match whose report has no visuals
 * @param undeclared the columns that it has beside those of its game
 */
record IncomingMatch(
    MatchResult match,
    EventStore events,
    StoredReports.Packed packed,
    MatchVersion version,
    JobLogs job,
    List<PlacedColumn> undeclared) {
  static IncomingMatch of(
      MatchResult match,
      EventStore events,
      StoredReports.Packed packed,
      JobLogs job,
      List<PlacedColumn> undeclared) {
    return new IncomingMatch(
        match,
        events,
        packed,
        MatchVersion.of(match, job.contentsOf(logsOf(match))),
        job,
        undeclared);
  }

  IncomingMatch under(String key) {
    return new IncomingMatch(match, events, packed, version.under(key), job, undeclared);
  }

  String key() {
    return version.key();
  }

  Report report() {
    return match.report();
  }

  /** Returns the files that its report names. */
  List<LogFile> logs() {
    return logsOf(match);
  }

  /** Returns when the last of them was changed. */
  long modified() {
    return logs().stream().mapToLong(LogFile::modified).max().orElse(0);
  }

  private static List<LogFile> logsOf(MatchResult match) {
    Set<String> names = Set.copyOf(match.report().files());
    return match.files().stream().filter(file -> names.contains(file.name())).toList();
  }
}
