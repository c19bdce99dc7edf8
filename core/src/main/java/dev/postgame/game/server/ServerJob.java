package dev.postgame.game.server;

import dev.postgame.engine.EngineJob;
import dev.postgame.engine.JobThreads;
import dev.postgame.engine.OpenMatch;
import dev.postgame.game.server.assemble.ServerMatchAssembler;
import dev.postgame.game.server.find.ExcerptCutter;
import dev.postgame.game.server.model.LogFiles;
import dev.postgame.game.server.model.ServerMatch;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.LineCursor;
import dev.postgame.game.server.read.LineParser;
import dev.postgame.game.server.read.MatchSplitter;
import dev.postgame.game.server.read.ServerLogReader;
import dev.postgame.game.server.statistics.CountingRules;
import dev.postgame.game.server.statistics.ServerReport;
import dev.postgame.input.Excerpt;
import dev.postgame.input.InputFile;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads one log. Each of its matches is analyzed while the next is read. */
final class ServerJob {
  private final List<InputFile> inputs;
  private final LogFiles files;
  private final EngineJob.Context context;
  private final SideNames sides;
  private final CountingRules counting;
  private final int[] matchesByFile;
  private final ExcerptCutter cutter;
  private @Nullable FutureTask<OpenMatch> analysis;

  ServerJob(
      List<InputFile> inputs, EngineJob.Context context, SideNames sides, CountingRules counting) {
    this.inputs = inputs;
    this.files = new LogFiles(inputs.stream().map(InputFile::name).toList());
    this.context = context;
    this.sides = sides;
    this.counting = counting;
    this.matchesByFile =
        inputs.stream().mapToInt(file -> Excerpt.startOf(file).matchesBefore()).toArray();
    this.cutter = new ExcerptCutter(inputs);
  }

  void read(BiFunction<LineCursor, MatchSplitter, LineParser> parser) {
    try {
      ServerLogReader reader =
          new ServerLogReader(inputs, files, sides, context.problems(), this::analyze);
      reader.read(parser);
      cutter.finish(reader.mapLine());
    } finally {
      finishLast();
    }
  }

  private void analyze(CandidateMatch found) {
    int file = LogFiles.file(found.firstLine);
    int number = ++matchesByFile[file];
    String id = inputs.get(file).stem() + (number == 1 ? "" : "-" + number);
    cutter.add(found, id, number);
    ServerMatchAssembler assembler = new ServerMatchAssembler(found, sides, files);
    finishLast();
    analysis =
        context
            .workers()
            .offer(
                () -> {
                  ServerMatch played = assembler.assemble(id, context.settings());
                  OpenMatch match = context.beginMatch(played.start());
                  match.problems().addAll(found.problems.problems());
                  found.problems.skipped().forEach(match.problems()::countSkipped);
                  found.problems.skipped().values().forEach(match.report()::read);
                  ServerReport.write(played, counting, match);
                  return match;
                });
  }

  private void finishLast() {
    FutureTask<OpenMatch> task = analysis;
    analysis = null;
    if (task != null) {
      JobThreads.await(task).finish();
    }
  }
}
