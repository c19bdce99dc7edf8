package dev.postgame.game.eve;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.BinarySearch;
import dev.postgame.engine.EngineJob;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.RunSettings;
import dev.postgame.game.eve.assemble.FightAssembler;
import dev.postgame.game.eve.find.FoundFight;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.FightWindow;
import dev.postgame.game.eve.read.EntryReader;
import dev.postgame.game.eve.read.LogEntry;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.game.eve.read.MessageCache;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.game.eve.statistics.FightReport;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchStart;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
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
final class FightJob implements EngineJob {
  /** Enough on each side of an edge to pair a run of identical lines in step. */
  private static final int EDGE_SECONDS = 10;

  private final List<FoundFight> fights;
  private final Map<ScannedLog, FoundFight> lastFights;

  private final MessageCache messages;

  private record Read(List<LogEntry> entries, @Nullable Problem failure) {}

  private FightJob(
      List<FoundFight> fights, Map<ScannedLog, FoundFight> lastFights, MessageCache messages) {
    this.fights = fights;
    this.messages = messages;
    this.lastFights = lastFights;
  }

  static List<Job> jobs(List<FoundFight> fights) {
    Map<ScannedLog, FoundFight> lastFights = new HashMap<>();
    fights.forEach(fight -> fight.neededLogs().forEach(log -> lastFights.put(log, fight)));
    List<Job> jobs = new ArrayList<>();
    MessageCache messages = new MessageCache();
    Set<FoundFight> awaited = new HashSet<>();
    int first = 0;
    for (int i = 0; i < fights.size(); i++) {
      fights.get(i).neededLogs().forEach(log -> awaited.add(lastFights.get(log)));
      awaited.remove(fights.get(i));
      if (awaited.isEmpty()) {
        List<FoundFight> run = fights.subList(first, i + 1);
        jobs.add(
            new Job(
                run.stream().<LogFile>flatMap(FoundFight::files).distinct().toList(),
                new FightJob(run, lastFights, messages)));
        first = i + 1;
      }
    }
    return jobs;
  }

  @Override
  public void read(EngineJob.Context context) {
    Map<ScannedLog, List<LogEntry>> held = new HashMap<>();
    for (FoundFight fight : fights) {
      try {
        report(fight, held, context);
      } catch (InputException e) {
        context
            .problems()
            .add(e.problem(fight.files().findFirst().map(InputFile::name).orElse(null), 0));
      }
      fight.neededLogs().filter(log -> fight.equals(lastFights.get(log))).forEach(held::remove);
    }
  }

  private void report(
      FoundFight fight, Map<ScannedLog, List<LogEntry>> held, EngineJob.Context context) {
    if (fight.mayHaveOnlyRepeats()
        && entries(fight, held, context).values().stream()
            .flatMap(List::stream)
            .allMatch(FightJob::isNotice)) {
      return;
    }
    FightWindow window = fight.window();
    OpenMatch match =
        context.beginMatch(
            new MatchStart(window.id(), Instant.ofEpochSecond(window.start()), null, null));
    FightReport.describe(window, match);
    if (context.settings().depth() != RunSettings.Depth.LIST) {
      FightReport.write(
          FightAssembler.assemble(
              window, entries(fight, held, context), context.settings(), match.problems()),
          match);
    }
    match.finish();
  }

  /** Returns each log's lines in the fight, without those of events that a neighbour counts. */
  private Map<ScannedLog, List<LogEntry>> entries(
      FoundFight fight, Map<ScannedLog, List<LogEntry>> held, EngineJob.Context context) {
    List<ScannedLog> unread = fight.neededLogs().filter(log -> !held.containsKey(log)).toList();
    List<Read> reads =
        unread.size() == 1
            ? List.of(readLog(unread.get(0)))
            : context.workers().map(unread, this::readLog);
    for (int i = 0; i < unread.size(); i++) {
      held.put(unread.get(i), reads.get(i).entries());
      Optional.ofNullable(reads.get(i).failure()).ifPresent(context.problems()::add);
    }
    Set<LogEntry> repeats = repeats(fight, held);
    Map<ScannedLog, List<LogEntry>> entries = new LinkedHashMap<>();
    for (ScannedLog log : fight.logs.keySet()) {
      entries.put(log, within(fight, requireNonNull(held.get(log)), repeats));
    }
    return entries;
  }

  private static Set<LogEntry> repeats(FoundFight fight, Map<ScannedLog, List<LogEntry>> held) {
    Set<LogEntry> repeats = Collections.newSetFromMap(new IdentityHashMap<>());
    for (FoundFight neighbour : fight.priorNeighbours) {
      long edge = Math.min(fight.end, neighbour.end);
      Map<ScannedLog, List<LogEntry>> near = new LinkedHashMap<>();
      fight
          .neededLogs()
          .forEach(
              log ->
                  near.put(
                      log,
                      between(
                          requireNonNull(held.get(log)),
                          edge - EDGE_SECONDS,
                          edge + EDGE_SECONDS)));
      FightAssembler.repeats(near, neighbour::owns).forEach(repeats::add);
    }
    return repeats;
  }

  private Read readLog(ScannedLog log) {
    try {
      return new Read(EntryReader.read(log, messages), null);
    } catch (IOException e) {
      return new Read(List.of(), IoFailures.unreadable(log.source.name(), e));
    }
  }

  private static List<LogEntry> within(
      FoundFight fight, List<LogEntry> entries, Set<LogEntry> repeats) {
    List<LogEntry> own = between(entries, fight.firstOwnSecond, fight.end);
    List<LogEntry> within = new ArrayList<>(own.size());
    for (LogEntry entry : own) {
      if (isExplosion(entry)
          ? entry.second() >= fight.firstNotice
          : repeats.isEmpty() || !repeats.contains(entry)) {
        within.add(entry);
      }
    }
    for (LogEntry entry : between(entries, fight.end + 1, fight.lastNotice)) {
      if (isExplosion(entry) && entry.second() >= fight.firstNotice) {
        within.add(new LogEntry(fight.end, entry.line(), entry.amount(), entry.message()));
      }
    }
    return within;
  }

  private static boolean isNotice(LogEntry entry) {
    return entry.message() instanceof LogMessage.Known known && !known.kind().isCombat();
  }

  private static boolean isExplosion(LogEntry entry) {
    return entry.message() instanceof LogMessage.Known known
        && known.kind() == CombatKind.EXPLOSION;
  }

  /** Both seconds are included. */
  private static List<LogEntry> between(List<LogEntry> entries, long from, long to) {
    int first = BinarySearch.first(entries, entry -> entry.second() >= from);
    return entries.subList(
        first, Math.max(first, BinarySearch.first(entries, entry -> entry.second() > to)));
  }
}
