package dev.postgame.game.replay.assemble;

import dev.postgame.engine.OpenMatch;
import dev.postgame.game.replay.read.RecordType;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Numbers a game's own types of event as they turn up, and counts them. */
final class OwnEventKinds {
  private static final int MOST = 1000;
  private static final String OTHERS = "x-others";

  private static final class OwnKind {
    final int number;
    long count;

    OwnKind(int number) {
      this.number = number;
    }
  }

  private final OpenMatch match;
  private final ReplayWarnings warnings;
  private final Map<String, OwnKind> byText = new HashMap<>();

  OwnEventKinds(OpenMatch match, ReplayWarnings warnings) {
    this.match = match;
    this.warnings = warnings;
  }

  /** Counts an event of the type that is written so, and returns its kind. */
  int count(String text) {
    OwnKind kind = byText.get(text);
    if (kind == null) {
      boolean full = byText.size() >= MOST;
      if (full) {
        warnings.noteOnce(
            "many-types",
            "the match has more than "
                + MOST
                + " types of its own; the rest are kept as "
                + OTHERS);
      }
      kind =
          byText.computeIfAbsent(
              full ? OTHERS : text,
              type -> new OwnKind(match.kinds().declare(RecordType.nameOf(type))));
    }
    kind.count++;
    return kind.number;
  }

  void finish() {
    Map<String, Long> counts = new TreeMap<>();
    byText.forEach((text, kind) -> counts.put(text, kind.count));
    if (!counts.isEmpty()) {
      match.report().detail("own_events", "The game's own events", counts);
    }
  }
}
