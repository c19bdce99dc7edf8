package dev.postgame.game.server.read;

import dev.postgame.game.server.model.LogFiles;
import dev.postgame.report.NumberText;
import dev.postgame.spi.ProblemLog;
import java.util.List;

/** Tells a console's other output, which never had a time, from an event that has lost its own. */
final class UntimedLines {
  private static final List<String> PARTS_OF_EVENTS =
      List.of(
          ">\" killed \"",
          "] killed \"",
          "] was killed by the bomb",
          "] attacked \"",
          "assisted killing \"",
          " committed suicide with \"",
          "\" triggered \"",
          "World triggered \"",
          "\" spawned as \"",
          "\" switched from team <",
          " current score \"",
          " final score \"",
          "(damage \"",
          "_position \"",
          "Starting Freeze period",
          "Game Over: competitive",
          "\"player_");

  private long firstLine;
  private long count;

  /** Returns false for a damaged line of the log, and else counts it as other output. */
  boolean passOver(LineCursor line) {
    if (line.take("L 0") || line.take("L 1") || PARTS_OF_EVENTS.stream().anyMatch(line::contains)) {
      return false;
    }
    firstLine = count++ == 0 ? line.number() : firstLine;
    return true;
  }

  /** Notes the other output, and starts again from nothing. */
  void moveTo(ProblemLog problems, LogFiles files) {
    if (count > 0) {
      files.note(
          problems,
          firstLine,
          "other-output",
          "passed over "
              + NumberText.counted(count, "line", "lines")
              + " with no time and no event, such as a console prints");
    }
    count = 0;
  }
}
