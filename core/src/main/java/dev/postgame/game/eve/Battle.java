package dev.postgame.game.eve;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.Match;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.ReportBuilder;
import dev.postgame.input.Text;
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
record Battle(Bout bout, List<Party> pilots, List<Act> acts, List<Death> deaths) {
  static Battle of(Bout bout, Map<GameLog, List<Entry>> entries, Match match) {
    Cast cast = new Cast(entries);
    List<Act> acts = acts(entries, cast, match.report());
    if (entries.size() > 1) {
      acts.sort(Comparator.comparingLong(act -> act.second));
      ShipNames.unmask(acts);
      acts = Merger.merge(acts);
    }
    List<Party> pilots = cast.pilots();
    Sides.infer(pilots, acts, match.settings());
    guessByHull(pilots, acts, match.problems());
    return new Battle(
        bout,
        pilots.stream()
            .sorted(
                Comparator.<Party>comparingInt(
                        pilot -> pilot.side == null ? 2 : pilot.side == Side.FLEET ? 0 : 1)
                    .thenComparing(pilot -> pilot.name))
            .toList(),
        acts,
        Deaths.infer(acts, bout.isMatch()));
  }

  long firstCombat() {
    return bout.firstCombat == null ? bout.start : bout.firstCombat.second();
  }

  long lastCombat() {
    return bout.lastCombat == null ? bout.start : bout.lastCombat.second();
  }

  /** Returns the acts from one second to another, both included. */
  List<Act> between(long from, long to) {
    return Act.between(acts, from, to);
  }

  @Nullable Death deathOf(Party pilot) {
    return deaths.stream().filter(death -> death.victim().equals(pilot)).findFirst().orElse(null);
  }

  private static List<Act> acts(
      Map<GameLog, List<Entry>> entries, Cast cast, ReportBuilder report) {
    List<Act> acts = new ArrayList<>();
    entries.forEach(
        (log, lines) -> {
          report.read(lines.size());
          IdentityHashMap<Message.Known, Cast.Ends> ends = cast.ends(log);
          for (Entry entry : lines) {
            if (entry.message() instanceof Message.Known known) {
              acts.add(new Act(entry, known, log, requireNonNull(ends.get(known))));
            } else if (entry.message() instanceof Message.Unknown unknown) {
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
  private static void guessByHull(List<Party> pilots, List<Act> acts, ProblemLog problems) {
    Map<String, List<Party>> byHull =
        pilots.stream()
            .filter(pilot -> pilot.ship != null)
            .collect(Collectors.groupingBy(pilot -> pilot.ship));
    Set<Party> reported = new HashSet<>();
    for (Act act : acts) {
      if (act.isVague()) {
        act.source = guess(act, act.source, act.target, byHull);
        act.target = guess(act, act.target, act.source, byHull);
        for (Party party : List.of(act.source, act.target)) {
          if (party.isUnidentified() && reported.add(party)) {
            problems.note(
                act.log.source.name(),
                act.line,
                "ambiguous-ship",
                "the overview label does not tell who flies "
                    + (party.ship == null ? "this ship" : "the " + Text.quote(party.ship))
                    + ", so such lines count only for the pilot at the other end");
          }
        }
      }
    }
  }

  private static Party guess(Act act, Party party, Party other, Map<String, List<Party>> byHull) {
    List<Party> flyers =
        party.isUnidentified() ? byHull.getOrDefault(party.ship, List.of()) : List.of();
    if (flyers.size() != 1) {
      return party;
    }
    Party pilot = flyers.get(0);
    boolean friendly = act.action.family == Action.Family.SUPPORT;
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
