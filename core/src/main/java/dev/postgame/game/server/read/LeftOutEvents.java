package dev.postgame.game.server.read;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.model.LogFiles;
import dev.postgame.report.NumberText;
import dev.postgame.spi.ProblemLog;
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
    AFTER_END("after the game was over"),
    NOT_PLAYING("as those of coaches and spectators"),
    NO_ACCOUNT("for naming someone whose account the log never gives");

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

  private final Map<Reason, Counts> byReason = new EnumMap<>(Reason.class);

  public void add(Reason reason, int kind, long line) {
    Counts counts = byReason.computeIfAbsent(reason, unused -> new Counts());
    counts.firstLine = Math.min(counts.firstLine, line);
    counts.events++;
    counts.deaths += kind == EventKinds.KILL ? 1 : 0;
  }

  public void add(Reason reason, CandidateRound round) {
    for (int i = 0; i < round.events.size(); i++) {
      if (round.events.actor(i) != Roster.NONE && !round.events.is(i, EventBatch.INFERRED)) {
        add(reason, round.events.kind(i), round.events.line(i));
      }
    }
  }

  void relabel(Reason from, Reason to) {
    Counts counts = byReason.remove(from);
    if (counts != null) {
      byReason.merge(to, counts, Counts::plus);
    }
  }

  /** Reports and counts what was left out, and starts again from nothing. */
  public void moveTo(ProblemLog problems, LogFiles files) {
    byReason.forEach(
        (reason, counts) -> {
          String message =
              "left out "
                  + reason.phrase
                  + ": "
                  + NumberText.counted(counts.events, "event", "events")
                  + (counts.deaths == 0
                      ? ""
                      : ", with " + NumberText.counted(counts.deaths, "death", "deaths"));
          problems.countSkipped(CODE, counts.events);
          if (reason == Reason.NO_ACCOUNT) {
            files.warn(problems, counts.firstLine, "no-account", message);
          } else {
            files.note(problems, counts.firstLine, CODE, message);
          }
        });
    byReason.clear();
  }
}
