package dev.postgame.game.server.read;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.ReportBuilder;
import dev.postgame.engine.Roster;
import java.util.EnumMap;
import java.util.Map;

/** Counts the events that are no part of a match, to say so. */
public final class LeftOutEvents {
  private static final String CODE = "left-out";

  public enum Reason {
    WARM_UP("in warm-up, knife rounds and restarts"),
    NO_START("in a round whose start the log lacks"),
    BETWEEN_ROUNDS("between rounds"),
    PAUSE("in pauses"),
    ANNULLED("in rounds annulled by a restored backup"),
    FEIGNED("as feigned deaths"),
    REPEATED("as a second plug-in's copies, under STEAM_ accounts"),
    AFTER_END("after the game was over");

    private final String phrase;

    Reason(String phrase) {
      this.phrase = phrase;
    }
  }

  private static final class Counts {
    long firstLine = Long.MAX_VALUE;
    long events;
    long deaths;

    Counts plus(Counts later) {
      events += later.events;
      deaths += later.deaths;
      return this;
    }
  }

  private final Map<Reason, Counts> tallies = new EnumMap<>(Reason.class);

  void add(Reason reason, int kind, long line) {
    Counts tally = tallies.computeIfAbsent(reason, unused -> new Counts());
    tally.firstLine = Math.min(tally.firstLine, line);
    tally.events++;
    tally.deaths += kind == EventKinds.KILL ? 1 : 0;
  }

  void add(Reason reason, CandidateRound round) {
    for (int i = 0; i < round.events.size(); i++) {
      if (round.events.actor(i) != Roster.NONE && !round.events.is(i, EventBatch.INFERRED)) {
        add(reason, round.events.kind(i), round.events.line(i));
      }
    }
  }

  void relabel(Reason from, Reason to) {
    Counts tally = tallies.remove(from);
    if (tally != null) {
      tallies.merge(to, tally, Counts::plus);
    }
  }

  long events() {
    return tallies.values().stream().mapToLong(tally -> tally.events).sum();
  }

  /** Notes what was left out, and starts again from nothing. */
  void moveTo(ProblemLog problems, String file) {
    tallies.forEach(
        (reason, tally) ->
            problems.note(
                file,
                tally.firstLine,
                CODE,
                "left out "
                    + reason.phrase
                    + ": "
                    + count(tally.events, "event")
                    + (tally.deaths == 0 ? "" : ", with " + count(tally.deaths, "death"))));
    tallies.clear();
  }

  void moveTo(ReportBuilder report, String file) {
    if (!tallies.isEmpty()) {
      report.read(events());
      report.skipped(CODE, events());
    }
    moveTo(report.problems(), file);
  }

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
