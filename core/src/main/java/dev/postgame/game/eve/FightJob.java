package dev.postgame.game.eve;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.BinarySearch;
import dev.postgame.engine.EngineJob;
import dev.postgame.engine.Match;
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
final class FightJob implements EngineJob {
  /** The notice that a target exploded may come just after a fight's last shot. */
  private static final int AFTERMATH_SECONDS = 3;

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
    fights.forEach(fight -> fight.logs.keySet().forEach(log -> lastFights.put(log, fight)));
    List<Job> jobs = new ArrayList<>();
    MessageCache messages = new MessageCache();
    Set<FoundFight> awaited = new HashSet<>();
    int first = 0;
    for (int i = 0; i < fights.size(); i++) {
      fights.get(i).logs.keySet().forEach(log -> awaited.add(lastFights.get(log)));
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
      FightWindow window = fight.window();
      Match match =
          context.beginMatch(
              new MatchStart(window.id(), Instant.ofEpochSecond(window.start()), null, null));
      FightReport.describe(window, match);
      try {
        if (context.settings().depth() != RunSettings.Depth.LIST) {
          FightReport.write(
              FightAssembler.assemble(
                  window, entries(fight, held, context), context.settings(), match.problems()),
              match);
        }
        match.finish();
      } catch (InputException e) {
        context
            .problems()
            .add(e.problem(fight.files().findFirst().map(InputFile::name).orElse(null), 0));
      }
    }
  }

  private Map<ScannedLog, List<LogEntry>> entries(
      FoundFight fight, Map<ScannedLog, List<LogEntry>> held, EngineJob.Context context) {
    List<ScannedLog> unread =
        fight.logs.keySet().stream().filter(log -> !held.containsKey(log)).toList();
    List<Read> reads =
        unread.size() == 1
            ? List.of(readLog(unread.get(0)))
            : context.workers().map(unread, this::readLog);
    for (int i = 0; i < unread.size(); i++) {
      held.put(unread.get(i), reads.get(i).entries());
      Optional.ofNullable(reads.get(i).failure()).ifPresent(context.problems()::add);
    }
    Map<ScannedLog, List<LogEntry>> entries = new LinkedHashMap<>();
    for (ScannedLog log : fight.logs.keySet()) {
      entries.put(
          log,
          within(
              fight,
              requireNonNull(
                  fight.equals(lastFights.get(log)) ? held.remove(log) : held.get(log))));
    }
    return entries;
  }

  private Read readLog(ScannedLog log) {
    try {
      return new Read(EntryReader.read(log, messages), null);
    } catch (IOException e) {
      return new Read(List.of(), IoFailures.unreadable(log.source.name(), e));
    }
  }

  private static List<LogEntry> within(FoundFight fight, List<LogEntry> entries) {
    int end = firstFrom(entries, fight.end + 1);
    List<LogEntry> within =
        new ArrayList<>(entries.subList(firstFrom(entries, fight.firstOwnSecond), end));
    for (LogEntry entry :
        entries.subList(end, firstFrom(entries, fight.end + 1 + AFTERMATH_SECONDS))) {
      if (entry.message() instanceof LogMessage.Known known
          && known.kind() == CombatKind.EXPLOSION) {
        within.add(new LogEntry(fight.end, entry.line(), entry.amount(), known));
      }
    }
    return within;
  }

  private static int firstFrom(List<LogEntry> entries, long second) {
    return BinarySearch.first(entries, entry -> entry.second() >= second);
  }
}
