package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.LineOrigins;
import dev.postgame.engine.Match;

/** The line that is being read, by which events and problems name their origin. */
final class ReplayCursor {
  private final Match match;
  private final LineOrigins origins;
  private long at;
  private String file;
  private int fileNumber;

  ReplayCursor(Match match, LineOrigins origins, long headerLine) {
    this.match = match;
    this.origins = origins;
    this.at = headerLine;
    this.file = origins.file(headerLine);
    this.fileNumber = match.file(file);
  }

  void moveTo(long line) {
    at = line;
  }

  String file() {
    String origin = origins.file(at);
    if (!origin.equals(file)) {
      file = origin;
      fileNumber = match.file(origin);
    }
    return file;
  }

  long line() {
    return origins.line(at);
  }

  /** Adds an event that comes from this line. */
  EventBatch addEvent(long time, int kind) {
    file();
    return match.add(time, kind, fileNumber, line());
  }
}
