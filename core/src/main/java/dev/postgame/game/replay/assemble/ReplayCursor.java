package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.LineOrigins;
import dev.postgame.engine.OpenMatch;
import dev.postgame.game.replay.read.Lookahead;
import dev.postgame.game.replay.read.ParsedBlocks;

/** The line that is being read: where it came from, and what follows it. */
final class ReplayCursor {
  private static final int RECORDS_AHEAD = 256;

  private final OpenMatch match;
  private final LineOrigins origins;
  private final boolean wholeFile;
  private final ParsedBlocks blocks;
  private int record;
  private long at;
  private String file;
  private int fileNumber;

  ReplayCursor(OpenMatch match, LineOrigins origins, long headerLine, ParsedBlocks blocks) {
    this.match = match;
    this.origins = origins;
    this.wholeFile = origins.isWholeFile();
    this.blocks = blocks;
    this.at = headerLine;
    this.file = origins.file(headerLine);
    this.fileNumber = match.file(file);
  }

  /** Sets the record of the current block whose turn it is. */
  void reach(int record) {
    this.record = record;
  }

  /** Sets the line that events and problems name, which may be ahead of its turn. */
  void moveTo(long line) {
    at = line;
  }

  Lookahead ahead() {
    return blocks.after(record, RECORDS_AHEAD);
  }

  String file() {
    fileNumber();
    return file;
  }

  long line() {
    return wholeFile ? at : origins.line(at);
  }

  /** Adds an event that comes from this line. */
  EventBatch addEvent(long time, int kind) {
    return match.add(time, kind, fileNumber(), line());
  }

  void addMove(long time, int player, EventBatch records, int i) {
    match.addMove(time, fileNumber(), line(), player, records, i);
  }

  private int fileNumber() {
    return wholeFile ? fileNumber : follow(origins.file(at));
  }

  private int follow(String origin) {
    if (!origin.equals(file)) {
      file = origin;
      fileNumber = match.file(origin);
    }
    return fileNumber;
  }
}
