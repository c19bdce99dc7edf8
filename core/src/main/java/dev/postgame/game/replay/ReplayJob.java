package dev.postgame.game.replay;

import dev.postgame.engine.EngineJob;
import dev.postgame.engine.Match;
import dev.postgame.game.replay.assemble.ReplayAssembler;
import dev.postgame.game.replay.assemble.ReplayHeader;
import dev.postgame.game.replay.read.BlockSource;
import dev.postgame.game.replay.read.ParsedBlocks;
import dev.postgame.game.replay.read.RecordBlock;
import dev.postgame.game.replay.read.RecordBuilder;
import dev.postgame.input.InputFile;
import dev.postgame.input.TextDecoder;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads one file: starts a match at each header, and after an error passes on to the next. */
final class ReplayJob {
  private final InputFile file;
  private final EngineJob.Context context;
  private final ProblemLog beforeHeader = new ProblemLog();
  private @Nullable ReplayAssembler match;
  private int headers;
  private boolean stopped;

  ReplayJob(InputFile file, EngineJob.Context context) {
    this.file = file;
    this.context = context;
  }

  void read(int blockBytes) throws IOException {
    try (InputStream in = TextDecoder.asUtf8(file.open())) {
      BlockSource source = BlockSource.of(in, blockBytes);
      ParsedBlocks blocks = new ParsedBlocks(source, context.workers());
      for (RecordBlock block = blocks.next(); block != null; block = blocks.next()) {
        read(block, blocks);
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
  }

  private void read(RecordBlock block, ParsedBlocks blocks) {
    for (int record = 0; record < block.records.size(); record++) {
      try {
        record = match == null ? record : match.readPlainMoves(block, record);
        if (record < block.records.size()) {
          read(block, record, blocks);
        }
      } catch (InputException e) {
        stop(e.problem(file.name(), block.line(record)));
      }
    }
  }

  private void read(RecordBlock block, int record, ParsedBlocks blocks) {
    int kind = block.records.kind(record);
    if (kind == RecordBuilder.HEADER) {
      begin(String.valueOf(block.records.weapon(record)), block.line(record), blocks);
    } else if (match != null) {
      match.read(block, record);
    } else if (!stopped) {
      readBeforeHeader(kind, String.valueOf(block.records.weapon(record)), block.line(record));
    }
  }

  private void begin(String text, long line, ParsedBlocks blocks) {
    finishMatch();
    if (headers++ == 0 && !stopped) {
      context.problems().addAll(beforeHeader.problems());
    }
    ReplayHeader header = new ReplayHeader(text);
    Match begun =
        context.beginMatch(header.start(file.stem() + (headers == 1 ? "" : "-" + headers)));
    match = new ReplayAssembler(begun, header, file.name(), line, blocks);
  }

  private void readBeforeHeader(int kind, String text, long line) {
    if (kind == RecordBuilder.PAST_LIMIT) {
      throw InputException.limit(null, 0, text);
    }
    if (kind == RecordBuilder.MALFORMED) {
      beforeHeader.warning(file.name(), line, "malformed", text);
    } else {
      reportMissingHeader(line);
    }
  }

  private void reportMissingHeader(long line) {
    List<Problem> earlier = beforeHeader.problems().listed();
    long at =
        earlier.isEmpty()
            ? Math.max(1, line)
            : Objects.requireNonNullElse(earlier.get(0).line(), line);
    String found =
        earlier.isEmpty()
            ? line == 0 ? "the file is empty" : "this line is an event"
            : earlier.get(0).message();
    stop(
        new Problem(
            file.name(),
            at,
            Severity.ERROR,
            "bad-header",
            "a replay begins with a line of type header, but " + found));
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
