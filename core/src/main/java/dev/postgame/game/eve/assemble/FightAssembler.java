package dev.postgame.game.eve.assemble;

import static java.util.Objects.requireNonNull;

import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Fight;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.model.FightWindow;
import dev.postgame.game.eve.model.PilotLog;
import dev.postgame.game.eve.read.LogEntry;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Merges the logs of a match or fight into one account. */
public final class FightAssembler {
  private FightAssembler() {}

  public static Fight assemble(
      FightWindow window,
      Map<ScannedLog, List<LogEntry>> entries,
      Settings settings,
      ProblemLog problems) {
    LabelResolver labels = new LabelResolver(entries);
    entries.forEach((log, lines) -> skipUnknown(log, lines, problems));
    List<DraftEvent> events = merged(entries, labels);
    List<DraftCombatant> pilots = labels.pilots();
    SideInference.infer(pilots, events, settings);
    guessByHull(pilots, events, problems);

    List<Combatant> all = new ArrayList<>();
    pilots.stream()
        .sorted(
            Comparator.<DraftCombatant>comparingInt(
                    pilot -> pilot.side == null ? 2 : pilot.side == FightSide.FLEET ? 0 : 1)
                .thenComparing(pilot -> pilot.name))
        .forEachOrdered(pilot -> pilot.settle(all));
    List<CombatEvent> settled = events.stream().map(event -> event.settle(all)).toList();
    DeathInference deaths =
        DeathInference.of(events, window.isMatch(), victim -> victim.settle(all));
    return new Fight(
        window,
        List.copyOf(all.subList(0, pilots.size())),
        List.copyOf(all.subList(pilots.size(), all.size())),
        settled,
        deaths.deaths(),
        deaths.maybeDead(),
        entries.values().stream().mapToLong(List::size).sum());
  }

  /**
   * Takes the lines around the edge between two fights. Returns those that report the same event as
   * a line in one of the seconds that are {@code counted} already.
   */
  public static Stream<LogEntry> repeats(
      Map<ScannedLog, List<LogEntry>> entries, LongPredicate counted) {
    return merged(entries, new LabelResolver(entries)).stream()
        .filter(event -> event.reports().anyMatch(report -> counted.test(report.second)))
        .flatMap(DraftEvent::reports)
        .map(report -> report.entry);
  }

  private static void skipUnknown(ScannedLog log, List<LogEntry> lines, ProblemLog problems) {
    for (LogEntry entry : lines) {
      if (entry.message() instanceof LogMessage.Unknown unknown) {
        problems.skip(log.source.name(), entry.line(), unknown.code(), unknown.reason());
      }
    }
  }

  private static List<DraftEvent> merged(
      Map<ScannedLog, List<LogEntry>> entries, LabelResolver labels) {
    List<DraftEvent> events = new ArrayList<>();
    entries.forEach(
        (log, lines) -> {
          IdentityHashMap<LogMessage.Known, LabelResolver.Ends> ends = labels.ends(log);
          for (LogEntry entry : lines) {
            if (entry.message() instanceof LogMessage.Known known) {
              events.add(new DraftEvent(entry, known, log, requireNonNull(ends.get(known))));
            }
          }
        });
    if (entries.size() < 2) {
      return events;
    }
    events.sort(Comparator.comparingLong(event -> event.second));
    ShipNameResolver.unmask(events);
    return LogMerger.merge(events);
  }

  /** A label that shows only a hull means the pilot who flies it, if just one does. */
  private static void guessByHull(
      List<DraftCombatant> pilots, List<DraftEvent> events, ProblemLog problems) {
    Map<String, List<DraftCombatant>> byHull =
        pilots.stream()
            .filter(pilot -> pilot.ship != null)
            .collect(Collectors.groupingBy(pilot -> pilot.ship));
    Set<DraftCombatant> reported = new HashSet<>();
    for (DraftEvent event : events) {
      if (event.isVague()) {
        event.source = guess(event, event.source, event.target, byHull);
        event.target = guess(event, event.target, event.source, byHull);
        for (DraftCombatant combatant : List.of(event.source, event.target)) {
          if (combatant.isUnidentified() && reported.add(combatant)) {
            problems.note(
                event.log.source.name(),
                event.entry.line(),
                "ambiguous-ship",
                "the overview label does not tell who flies "
                    + (combatant.ship == null
                        ? "this ship"
                        : "the " + Problem.quote(combatant.ship))
                    + ", so such lines count only for the pilot at the other end");
          }
        }
      }
    }
  }

  private static DraftCombatant guess(
      DraftEvent event,
      DraftCombatant combatant,
      DraftCombatant other,
      Map<String, List<DraftCombatant>> byHull) {
    List<DraftCombatant> flyers =
        combatant.isUnidentified() ? byHull.getOrDefault(combatant.ship, List.of()) : List.of();
    if (flyers.size() != 1) {
      return combatant;
    }
    DraftCombatant pilot = flyers.get(0);
    boolean friendly = event.kind.family == CombatKind.Family.SUPPORT;
    boolean wrongSide =
        pilot.side != null && other.side != null && pilot.opposes(other) == friendly;
    // Had it been a pilot with a log, that log would have the line too.
    if (wrongSide || pilot.equals(other) || PilotLog.anyCovers(pilot.extents(), event.second)) {
      return combatant;
    }
    event.guessed = true;
    return pilot;
  }
}
