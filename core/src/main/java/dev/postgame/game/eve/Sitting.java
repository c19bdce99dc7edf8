package dev.postgame.game.eve;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.Job;
import dev.postgame.engine.JobContext;
import dev.postgame.engine.Match;
import dev.postgame.engine.Searches;
import dev.postgame.engine.Settings;
import dev.postgame.input.Failures;
import dev.postgame.input.InputException;
import dev.postgame.input.Source;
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
final class Sitting implements Job.Work {
  /** The notice that a target exploded may come just after a fight's last shot. */
  private static final int AFTERMATH_SECONDS = 3;

  private final List<Bout> bouts;
  private final Map<GameLog, Bout> lastBouts;

  private final Messages messages;

  private record Read(List<Entry> entries, @Nullable Problem failure) {}

  private Sitting(List<Bout> bouts, Map<GameLog, Bout> lastBouts, Messages messages) {
    this.bouts = bouts;
    this.messages = messages;
    this.lastBouts = lastBouts;
  }

  static List<Job> jobs(List<Bout> bouts) {
    Map<GameLog, Bout> lastBouts = new HashMap<>();
    bouts.forEach(bout -> bout.logs.keySet().forEach(log -> lastBouts.put(log, bout)));
    List<Job> jobs = new ArrayList<>();
    Messages messages = new Messages();
    Set<Bout> awaited = new HashSet<>();
    int first = 0;
    for (int i = 0; i < bouts.size(); i++) {
      bouts.get(i).logs.keySet().forEach(log -> awaited.add(lastBouts.get(log)));
      awaited.remove(bouts.get(i));
      if (awaited.isEmpty()) {
        List<Bout> run = bouts.subList(first, i + 1);
        jobs.add(
            new Job(
                run.stream().flatMap(Bout::files).distinct().toList(),
                new Sitting(run, lastBouts, messages)));
        first = i + 1;
      }
    }
    return jobs;
  }

  @Override
  public void run(JobContext context) {
    Map<GameLog, List<Entry>> held = new HashMap<>();
    for (Bout bout : bouts) {
      Match match = context.begin(bout.id());
      bout.describe(match);
      try {
        if (context.settings().depth() != Settings.Depth.LIST) {
          Review.write(Battle.of(bout, entries(bout, held, context), match), match);
        }
        match.finish();
      } catch (InputException e) {
        context
            .problems()
            .add(e.problem(bout.files().findFirst().map(Source::name).orElse(null), 0));
      }
    }
  }

  private Map<GameLog, List<Entry>> entries(
      Bout bout, Map<GameLog, List<Entry>> held, JobContext context) {
    List<GameLog> unread =
        bout.logs.keySet().stream().filter(log -> !held.containsKey(log)).toList();
    List<Read> reads =
        unread.size() == 1
            ? List.of(read(unread.get(0)))
            : context.workers().map(unread, this::read);
    for (int i = 0; i < unread.size(); i++) {
      held.put(unread.get(i), reads.get(i).entries());
      Optional.ofNullable(reads.get(i).failure()).ifPresent(context.problems()::add);
    }
    Map<GameLog, List<Entry>> entries = new LinkedHashMap<>();
    for (GameLog log : bout.logs.keySet()) {
      entries.put(
          log,
          within(
              bout,
              requireNonNull(bout.equals(lastBouts.get(log)) ? held.remove(log) : held.get(log))));
    }
    return entries;
  }

  private Read read(GameLog log) {
    try {
      return new Read(EntryReader.read(log, messages), null);
    } catch (IOException e) {
      return new Read(List.of(), Failures.unreadable(log.source.name(), e));
    }
  }

  private static List<Entry> within(Bout bout, List<Entry> entries) {
    int end = firstFrom(entries, bout.end + 1);
    List<Entry> within =
        new ArrayList<>(entries.subList(firstFrom(entries, bout.firstOwnSecond), end));
    for (Entry entry : entries.subList(end, firstFrom(entries, bout.end + 1 + AFTERMATH_SECONDS))) {
      if (entry.message() instanceof Message.Known known && known.action() == Action.EXPLOSION) {
        within.add(new Entry(bout.end, entry.line(), entry.amount(), known));
      }
    }
    return within;
  }

  private static int firstFrom(List<Entry> entries, long second) {
    return Searches.first(entries, entry -> entry.second() >= second);
  }
}
