package dev.postgame.game.server;

import dev.postgame.engine.EngineJob;
import dev.postgame.engine.Match;
import dev.postgame.engine.Workers;
import dev.postgame.game.server.assemble.ServerMatchAssembler;
import dev.postgame.game.server.model.ServerMatch;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.LineCursor;
import dev.postgame.game.server.read.LineParser;
import dev.postgame.game.server.read.MatchSplitter;
import dev.postgame.game.server.read.ServerLogReader;
import dev.postgame.game.server.statistics.CountingRules;
import dev.postgame.game.server.statistics.ServerReport;
import dev.postgame.input.InputFile;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.util.concurrent.FutureTask;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads one file. Each of its matches is analyzed while the next is read. */
final class ServerJob {
  private final InputFile file;
  private final EngineJob.Context context;
  private final SideNames sides;
  private final CountingRules counting;
  private @Nullable FutureTask<Match> analysis;
  private int matches;

  ServerJob(InputFile file, EngineJob.Context context, SideNames sides, CountingRules counting) {
    this.file = file;
    this.context = context;
    this.sides = sides;
    this.counting = counting;
  }

  void read(BiFunction<LineCursor, MatchSplitter, LineParser> parser) throws IOException {
    try {
      new ServerLogReader(file, sides, context.problems(), this::analyze).read(parser);
    } finally {
      finishLast();
    }
  }

  private void analyze(CandidateMatch found, ProblemLog problems) {
    String id = ++matches == 1 ? file.stem() : file.stem() + "-" + matches;
    ServerMatchAssembler assembler = new ServerMatchAssembler(found, sides, file.name());
    finishLast();
    analysis =
        context
            .workers()
            .offer(
                () -> {
                  ServerMatch played = assembler.assemble(id, context.settings());
                  Match match = context.beginMatch(played.start());
                  match.problems().addAll(problems.problems());
                  problems.skipped().forEach(match.problems()::countSkipped);
                  problems.skipped().values().forEach(match.report()::read);
                  ServerReport.write(played, counting, match);
                  return match;
                });
  }

  private void finishLast() {
    FutureTask<Match> task = analysis;
    analysis = null;
    if (task != null) {
      Workers.await(task).finish();
    }
  }
}
