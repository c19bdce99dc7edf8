package dev.postgame.game.eve;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.BinarySearch;
import dev.postgame.engine.Job;
import dev.postgame.engine.JobContext;
import dev.postgame.engine.Match;
import dev.postgame.engine.Settings;
import dev.postgame.game.eve.assemble.FightAssembler;
import dev.postgame.game.eve.find.FoundFight;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.read.EntryReader;
import dev.postgame.game.eve.read.LogEntry;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.game.eve.read.MessageCache;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.game.eve.statistics.FightReport;
import dev.postgame.input.InputException;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A run of matches and fights that share logs. Each log is read once, when its first is reached,
 * and dropped after its last.
 */
final class FightJob implements Job.Work {
  /** The notice that a target exploded may come just after a fight's last shot. */
  private static final int AFTERMATH_SECONDS = 3;

  private final List<FoundFight> bouts;
  private final Map<ScannedLog, FoundFight> lastBouts;

  private final MessageCache messages;

  private record Read(List<LogEntry> entries, @Nullable Problem failure) {}

  private FightJob(
      List<FoundFight> bouts, Map<ScannedLog, FoundFight> lastBouts, MessageCache messages) {
    this.bouts = bouts;
    this.messages = messages;
    this.lastBouts = lastBouts;
  }

  static List<Job> jobs(List<FoundFight> bouts) {
    Map<ScannedLog, FoundFight> lastBouts = new HashMap<>();
    bouts.forEach(bout -> bout.logs.keySet().forEach(log -> lastBouts.put(log, bout)));
    List<Job> jobs = new ArrayList<>();
    MessageCache messages = new MessageCache();
    Set<FoundFight> awaited = new HashSet<>();
    int first = 0;
    for (int i = 0; i < bouts.size(); i++) {
      bouts.get(i).logs.keySet().forEach(log -> awaited.add(lastBouts.get(log)));
      awaited.remove(bouts.get(i));
      if (awaited.isEmpty()) {
        List<FoundFight> run = bouts.subList(first, i + 1);
        jobs.add(
            new Job(
                run.stream().flatMap(FoundFight::files).distinct().toList(),
                new FightJob(run, lastBouts, messages)));
        first = i + 1;
      }
    }
    return jobs;
  }

  @Override
  public void run(JobContext context) {
    Map<ScannedLog, List<LogEntry>> held = new HashMap<>();
    for (FoundFight bout : bouts) {
      Match match = context.begin(bout.id());
      bout.describe(match);
      try {
        if (context.settings().depth() != Settings.Depth.LIST) {
          FightReport.write(FightAssembler.of(bout, entries(bout, held, context), match), match);
        }
        match.finish();
      } catch (InputException e) {
        context
            .problems()
            .add(e.problem(bout.files().findFirst().map(InputFile::name).orElse(null), 0));
      }
    }
  }

  private Map<ScannedLog, List<LogEntry>> entries(
      FoundFight bout, Map<ScannedLog, List<LogEntry>> held, JobContext context) {
    List<ScannedLog> unread =
        bout.logs.keySet().stream().filter(log -> !held.containsKey(log)).toList();
    List<Read> reads =
        unread.size() == 1
            ? List.of(read(unread.get(0)))
            : context.workers().map(unread, this::read);
    for (int i = 0; i < unread.size(); i++) {
      held.put(unread.get(i), reads.get(i).entries());
      Optional.ofNullable(reads.get(i).failure()).ifPresent(context.problems()::add);
    }
    Map<ScannedLog, List<LogEntry>> entries = new LinkedHashMap<>();
    for (ScannedLog log : bout.logs.keySet()) {
      entries.put(
          log,
          within(
              bout,
              requireNonNull(bout.equals(lastBouts.get(log)) ? held.remove(log) : held.get(log))));
    }
    return entries;
  }

  private Read read(ScannedLog log) {
    try {
      return new Read(EntryReader.read(log, messages), null);
    } catch (IOException e) {
      return new Read(List.of(), IoFailures.unreadable(log.source.name(), e));
    }
  }

  private static List<LogEntry> within(FoundFight bout, List<LogEntry> entries) {
    int end = firstFrom(entries, bout.end + 1);
    List<LogEntry> within =
        new ArrayList<>(entries.subList(firstFrom(entries, bout.firstOwnSecond), end));
    for (LogEntry entry :
        entries.subList(end, firstFrom(entries, bout.end + 1 + AFTERMATH_SECONDS))) {
      if (entry.message() instanceof LogMessage.Known known
          && known.action() == CombatKind.EXPLOSION) {
        within.add(new LogEntry(bout.end, entry.line(), entry.amount(), known));
      }
    }
    return within;
  }

  private static int firstFrom(List<LogEntry> entries, long second) {
    return BinarySearch.first(entries, entry -> entry.second() >= second);
  }
}
