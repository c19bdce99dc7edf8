package dev.postgame.game.eve.find;

import dev.postgame.engine.EngineContext;
import dev.postgame.game.eve.model.ChatSignal;
import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pairs the starts and ends called in chat into matches. */
final class ChatMatchFinder {
  static final int SAME_START_SECONDS = 10;

  private record SignalKey(String speaker, String word) {}

  private final CombatTimes combat;
  private final long lastLogged;
  private final long longestSeconds;
  private final ProblemLog problems;
  private final List<FoundFight> matches = new ArrayList<>();
  private @Nullable ChatSignal open;
  private long lastStart;

  /** {@code lastLogged} is the time of the last line in any game log. */
  ChatMatchFinder(CombatTimes combat, long lastLogged, EngineContext context) {
    this.combat = combat;
    this.lastLogged = lastLogged;
    this.longestSeconds = EveSettings.longestSeconds(context.settings());
    this.problems = context.problems();
  }

  /** Takes the calls of every copy of the chat, and returns the matches in order. */
  List<FoundFight> matches(List<ChatSignal> calls, boolean simple) {
    DuplicateFinder<SignalKey, ChatSignal> duplicates = new DuplicateFinder<>();
    for (ChatSignal call :
        calls.stream().sorted(Comparator.comparingLong(ChatSignal::second)).toList()) {
      if (duplicates.repeatOf(
              new SignalKey(call.speaker(), call.word()), call.place().file(), call.second(), call)
          != null) {
        continue;
      }
      if (!simple && open != null && call.second() - open.second() > longestSeconds) {
        closeUncalled(open, call.second());
      }
      if (!call.starts()) {
        end(call);
      } else if (simple) {
        open = call;
      } else {
        start(call);
      }
    }
    if (open != null && simple) {
      noteNoEnd(open);
    } else if (open != null) {
      closeUncalled(open, CombatTimes.NEVER);
    }
    return matches;
  }

  private void start(ChatSignal call) {
    long second = call.second();
    if (open == null) {
      open = call;
    } else if (second - lastStart > SAME_START_SECONDS) {
      if (combat.firstFrom(open.second()) >= second) {
        open = call;
      } else if (combat.isQuiet(combat.lastBefore(second), second)) {
        closeUncalled(open, second);
        open = call;
      }
    }
    lastStart = second;
  }

  private void end(ChatSignal call) {
    if (open != null) {
      matches.add(new FoundFight(FoundFight.Kind.CALLED, open.second(), call.second(), open, call));
      open = null;
    }
  }

  /** Ends a match that nobody ended where its fight does, if that is before the next call. */
  private void closeUncalled(ChatSignal start, long nextCall) {
    open = null;
    long first = combat.firstFrom(start.second());
    long last =
        combat.isQuiet(start.second(), first) ? CombatTimes.NEVER : combat.endOfFight(first);
    // Logs that merely stop do not show that the fight did.
    if (last < nextCall && (last < lastLogged || nextCall != CombatTimes.NEVER)) {
      matches.add(new FoundFight(FoundFight.Kind.CALLED, start.second(), last, start, null));
    } else {
      noteNoEnd(start);
    }
  }

  private void noteNoEnd(ChatSignal start) {
    problems.note(
        start.place().file().name(),
        start.place().line(),
        "no-end",
        Problem.quote(start.word())
            + " starts a match that nothing ends, so it is no match; --start and --end set one by hand");
  }
}
