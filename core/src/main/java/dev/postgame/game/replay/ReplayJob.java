package dev.postgame.game.replay;

import dev.postgame.engine.EngineJob;
import dev.postgame.engine.LineOrigins;
import dev.postgame.game.replay.assemble.ReplayAssembler;
import dev.postgame.game.replay.assemble.ReplayHeader;
import dev.postgame.game.replay.read.BlockSource;
import dev.postgame.game.replay.read.ParsedBlocks;
import dev.postgame.game.replay.read.RecordBlock;
import dev.postgame.game.replay.read.RecordBuilder;
import dev.postgame.input.Excerpt;
import dev.postgame.input.InputFile;
import dev.postgame.input.UnsupportedFormats;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.spi.InputException;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one file: starts a match at each header, and after an error passes on to the next. */
final class ReplayJob {
  /** Until the parser is compiled, a second thread only takes the compiler's core from it. */
  private static final int BLOCKS_ALONE = 24;

  /** Converted matches come one after another, so the other cores would stay idle throughout. */
  private static final int CONVERTED_BLOCKS_ALONE = 2;

  private final String usualId;
  private final LineOrigins origins;
  private final boolean converted;
  private final EngineJob.Context context;
  private final ProblemLog beforeHeader = new ProblemLog();
  private @Nullable ReplayAssembler match;
  private int headers;
  private long headerLine;
  private String id = "";
  private boolean stopped;

  ReplayJob(String usualId, LineOrigins origins, boolean converted, EngineJob.Context context) {
    this.usualId = usualId;
    this.origins = origins;
    this.converted = converted;
    this.context = context;
  }

  /** The file is null for a replay that was converted. */
  void read(InputStream utf8, int blockBytes, @Nullable InputFile file) throws IOException {
    headers = file == null ? 0 : Excerpt.startOf(file).matchesBefore();
    BlockSource source = BlockSource.of(utf8, blockBytes);
    int blocksAlone = converted ? CONVERTED_BLOCKS_ALONE : BLOCKS_ALONE;
    ParsedBlocks blocks = new ParsedBlocks(source, context.workers(), blocksAlone);
    for (RecordBlock block = blocks.next(); block != null; block = blocks.next()) {
      read(block, blocks);
    }
    Excerpt excerpt = file == null ? null : file.excerpt();
    if (excerpt != null && headerLine > 0 && source.isJsonLines()) {
      excerpt.cutBefore(origins.line(headerLine), headers - 1, line -> false);
    }
    if (excerpt != null && match != null && !match.hasEnded()) {
      excerpt.markUnderWay(id);
    }
    finishMatch();
    IOException failure = source.failure();
    if (failure != null) {
      throw failure;
    }
    if (headers == 0 && !stopped) {
      reportMissingHeader(0);
    }
  }

  private void read(RecordBlock block, ParsedBlocks blocks) {
    for (int record = 0; record < block.records.size(); record++) {
      try {
        record = match == null ? record : match.readPlainMoves(block, record);
        if (record < block.records.size()) {
          read(block, record, blocks);
        }
      } catch (InputException e) {
        long line = block.line(record);
        stop(e.problem(origins.file(line), origins.line(line)));
      }
    }
  }

  private void read(RecordBlock block, int record, ParsedBlocks blocks) {
    int kind = block.records.kind(record);
    if (kind == RecordBuilder.HEADER) {
      begin(String.valueOf(block.records.weapon(record)), block.line(record), blocks, record);
    } else if (match != null) {
      match.read(block, record);
    } else if (!stopped) {
      readBeforeHeader(kind, String.valueOf(block.records.weapon(record)), block.line(record));
    }
  }

  private void begin(String text, long line, ParsedBlocks blocks, int record) {
    finishMatch();
    if (headers++ == 0 && !stopped) {
      context.problems().addAll(beforeHeader.problems());
    }
    ReplayHeader header = new ReplayHeader(text, converted);
    MatchStart start = header.start(usualId + (headers == 1 ? "" : "-" + headers), blocks, record);
    headerLine = line;
    id = start.id();
    match = new ReplayAssembler(context.beginMatch(start), header, origins, line, blocks);
  }

  private void readBeforeHeader(int kind, String text, long line) {
    if (kind == RecordBuilder.PAST_LIMIT) {
      throw InputException.limit(null, 0, text);
    }
    if (kind == RecordBuilder.MALFORMED) {
      beforeHeader.warning(origins.file(line), origins.line(line), "malformed", text);
    } else {
      reportMissingHeader(line);
    }
  }

  private void reportMissingHeader(long line) {
    List<Problem> earlier = beforeHeader.problems().listed();
    long at = Math.max(1, line);
    String found =
        earlier.isEmpty()
            ? line == 0 ? "the file is empty" : "this line is an event"
            : earlier.get(0).message();
    stop(
        new Problem(
            earlier.isEmpty() ? origins.file(at) : earlier.get(0).file(),
            earlier.isEmpty() ? Long.valueOf(origins.line(at)) : earlier.get(0).line(),
            Severity.ERROR,
            "bad-header",
            "a replay begins with a line of type header, but "
                + found
                + (line == 0 && earlier.isEmpty() ? "" : UnsupportedFormats.MAPPING_HINT)));
  }

  private void stop(Problem error) {
    if (match != null) {
      context.problems().addAll(match.problems());
    }
    context
        .problems()
        .add(
            new Problem(
                error.file(),
                error.line(),
                error.severity(),
                error.code(),
                error.message() + "; this match was not analyzed"));
    match = null;
    stopped = true;
  }

  private void finishMatch() {
    if (match != null) {
      match.finish();
      match = null;
    }
  }
}
