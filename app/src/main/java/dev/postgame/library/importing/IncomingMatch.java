package dev.postgame.library.importing;

import static java.util.Objects.requireNonNull;

import dev.postgame.input.InputFile;
import dev.postgame.library.Digest;
import dev.postgame.library.Schema;
import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.run.MatchResult;
import dev.postgame.timeline.EventStore;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A match on its way in, with the fingerprints by which it is known.
 *
 * @param key of all its content: never of an id or a detail, which may come from a file's name
 * @param opening of its first events
 */
record IncomingMatch(
    MatchResult match, EventStore events, String key, String opening, Set<String> anchors) {
  static final int OPENING_EVENTS = 200;

  static IncomingMatch of(MatchResult match) {
    Report report = match.report();
    EventStore events = requireNonNull(match.events());
    Set<String> anchors = new TreeSet<>();
    match
        .identity()
        .anchors()
        .forEach(anchor -> anchors.add(new Digest().add(report.game()).add(anchor).text()));
    Digest key =
        new Digest()
            .add(report.game())
            .add(String.join(" ", anchors))
            .addEvents(events, events.size());
    for (Table table : Schema.tablesOf(report).values()) {
      for (Column column : table.columns()) {
        if (column.type() != Column.Type.LINK) {
          table
              .rows()
              .forEach(row -> key.add(row.number(column.key())).add(row.text(column.key())));
        }
      }
    }
    return new IncomingMatch(
        match, events, key.text(), digestOfFirst(events, OPENING_EVENTS), anchors);
  }

  static String digestOfFirst(EventStore events, long count) {
    return new Digest().addEvents(events, count).text();
  }

  Report report() {
    return match.report();
  }

  /** Returns the files that were read together to give it. */
  List<InputFile> files() {
    return match.job().files();
  }
}
