package dev.postgame.game.eve.assemble;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.Match;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.ReportBuilder;
import dev.postgame.game.eve.find.FoundFight;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.read.LogEntry;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.input.TextDecoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What happened in a match or fight, once its logs are merged.
 *
 * @param pilots the fleet's, then the opponents', then the rest, each by name
 * @param acts in order of time
 */
public record FightAssembler(
    FoundFight bout, List<DraftCombatant> pilots, List<DraftEvent> acts, List<Death> deaths) {
  public static FightAssembler of(
      FoundFight bout, Map<ScannedLog, List<LogEntry>> entries, Match match) {
    LabelResolver cast = new LabelResolver(entries);
    List<DraftEvent> acts = acts(entries, cast, match.report());
    if (entries.size() > 1) {
      acts.sort(Comparator.comparingLong(act -> act.second));
      ShipNameResolver.unmask(acts);
      acts = LogMerger.merge(acts);
    }
    List<DraftCombatant> pilots = cast.pilots();
    SideInference.infer(pilots, acts, match.settings());
    guessByHull(pilots, acts, match.problems());
    return new FightAssembler(
        bout,
        pilots.stream()
            .sorted(
                Comparator.<DraftCombatant>comparingInt(
                        pilot -> pilot.side == null ? 2 : pilot.side == FightSide.FLEET ? 0 : 1)
                    .thenComparing(pilot -> pilot.name))
            .toList(),
        acts,
        DeathInference.infer(acts, bout.isMatch()));
  }

  public long firstCombat() {
    return bout.firstCombat == null ? bout.start : bout.firstCombat.second();
  }

  public long lastCombat() {
    return bout.lastCombat == null ? bout.start : bout.lastCombat.second();
  }

  /** Returns the acts from one second to another, both included. */
  public List<DraftEvent> between(long from, long to) {
    return DraftEvent.between(acts, from, to);
  }

  public @Nullable Death deathOf(DraftCombatant pilot) {
    return deaths.stream().filter(death -> death.victim().equals(pilot)).findFirst().orElse(null);
  }

  private static List<DraftEvent> acts(
      Map<ScannedLog, List<LogEntry>> entries, LabelResolver cast, ReportBuilder report) {
    List<DraftEvent> acts = new ArrayList<>();
    entries.forEach(
        (log, lines) -> {
          report.read(lines.size());
          IdentityHashMap<LogMessage.Known, LabelResolver.Ends> ends = cast.ends(log);
          for (LogEntry entry : lines) {
            if (entry.message() instanceof LogMessage.Known known) {
              acts.add(new DraftEvent(entry, known, log, requireNonNull(ends.get(known))));
            } else if (entry.message() instanceof LogMessage.Unknown unknown) {
              report.skipped(unknown.code(), 1);
              report
                  .problems()
                  .warning(log.source.name(), entry.line(), unknown.code(), unknown.reason());
            }
          }
        });
    return acts;
  }

  /** A label that shows only a hull means the pilot who flies it, if just one does. */
  private static void guessByHull(
      List<DraftCombatant> pilots, List<DraftEvent> acts, ProblemLog problems) {
    Map<String, List<DraftCombatant>> byHull =
        pilots.stream()
            .filter(pilot -> pilot.ship != null)
            .collect(Collectors.groupingBy(pilot -> pilot.ship));
    Set<DraftCombatant> reported = new HashSet<>();
    for (DraftEvent act : acts) {
      if (act.isVague()) {
        act.source = guess(act, act.source, act.target, byHull);
        act.target = guess(act, act.target, act.source, byHull);
        for (DraftCombatant party : List.of(act.source, act.target)) {
          if (party.isUnidentified() && reported.add(party)) {
            problems.note(
                act.log.source.name(),
                act.line,
                "ambiguous-ship",
                "the overview label does not tell who flies "
                    + (party.ship == null ? "this ship" : "the " + TextDecoder.quote(party.ship))
                    + ", so such lines count only for the pilot at the other end");
          }
        }
      }
    }
  }

  private static DraftCombatant guess(
      DraftEvent act,
      DraftCombatant party,
      DraftCombatant other,
      Map<String, List<DraftCombatant>> byHull) {
    List<DraftCombatant> flyers =
        party.isUnidentified() ? byHull.getOrDefault(party.ship, List.of()) : List.of();
    if (flyers.size() != 1) {
      return party;
    }
    DraftCombatant pilot = flyers.get(0);
    boolean friendly = act.action.family == CombatKind.Family.SUPPORT;
    boolean wrongSide =
        pilot.side != null && other.side != null && pilot.opposes(other) == friendly;
    // Had it been a pilot with a log, that log would have the line too.
    if (wrongSide || pilot.equals(other) || pilot.isLoggedAt(act.second)) {
      return party;
    }
    act.guessed = true;
    return pilot;
  }
}
