package dev.postgame.game.eve;

import dev.postgame.engine.Search;
import dev.postgame.engine.Searches;
import dev.postgame.engine.Settings;
import dev.postgame.input.InputException;
import dev.postgame.input.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts time into matches and fights, so that every combat line is in exactly one. */
final class Schedule {
  private final List<Bout> bouts = new ArrayList<>();

  private Schedule() {}

  /** Returns the matches and fights in order, each with its logs. */
  static List<Bout> of(List<GameLog> logs, List<Call> calls, ChatRules rules, Search search) {
    CombatTimes combat = new CombatTimes(logs, Flags.quietSeconds(search.settings()));
    long lastLogged = logs.stream().mapToLong(GameLog::lastSecond).max().orElse(Long.MIN_VALUE);
    List<Bout> matches = new Referee(combat, lastLogged, search).matches(calls, rules.isSimple());
    Bout byHand = byHand(search.settings());
    if (byHand != null) {
      matches.removeIf(match -> match.start <= byHand.end && match.end >= byHand.start);
      matches.add(byHand);
      matches.sort(Comparator.comparingLong(match -> match.start));
    }
    Schedule schedule = new Schedule();
    schedule.fill(matches, combat);
    logs.forEach(schedule::enter);
    return schedule.bouts;
  }

  static @Nullable Bout byHand(Settings settings) {
    Long start = settings.get(Flags.START).orElse(null);
    Long end = settings.get(Flags.END).orElse(null);
    if (start == null && end == null) {
      return null;
    }
    if (start == null || end == null || end < start || end - start > Limits.MATCH_MS / 1000) {
      throw new InputException(
          null,
          0,
          "bad-flags",
          "to set a match by hand, give both --start and a later --end, within a year of it");
    }
    return new Bout(Bout.Kind.BY_HAND, start, end, null, null);
  }

  private void fill(List<Bout> matches, CombatTimes combat) {
    long free = Long.MIN_VALUE;
    for (Bout match : matches) {
      addFights(combat, free, match.start);
      match.firstOwnSecond = Math.max(match.start, free);
      bouts.add(match);
      free = match.end + 1;
    }
    addFights(combat, free, CombatTimes.NEVER);
  }

  private void addFights(CombatTimes combat, long from, long before) {
    long start = combat.firstFrom(from);
    while (start < before) {
      long end = Math.min(combat.endOfFight(start), combat.lastBefore(before));
      bouts.add(new Bout(Bout.Kind.FIGHT, start, end, null, null));
      start = combat.firstFrom(end + 1);
    }
  }

  /** A log is in a fight if it has combat there, and in a match if it was being written then. */
  private void enter(GameLog log) {
    log.combat.forEach(
        (second, firstLine, lastLine) ->
            bouts.get(firstEndingFrom(second)).addCombat(log, second, firstLine, lastLine));
    for (int i = firstEndingFrom(log.firstSecond());
        i < bouts.size() && bouts.get(i).start <= log.lastSecond();
        i++) {
      if (bouts.get(i).isMatch()) {
        bouts.get(i).logs.putIfAbsent(log, null);
      }
    }
  }

  private int firstEndingFrom(long second) {
    return Searches.first(bouts, bout -> bout.end >= second);
  }
}
