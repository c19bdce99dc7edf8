package dev.postgame.game.eve.find;

import dev.postgame.engine.BinarySearch;
import dev.postgame.engine.EngineContext;
import dev.postgame.engine.MatchTimes;
import dev.postgame.game.eve.model.ChatSignal;
import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.game.eve.model.EveTime;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import dev.postgame.spi.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts time into matches and fights, so that every combat line is in exactly one. */
public final class FightFinder {
  /** The notice that a target exploded may come just after the last shot. */
  private static final int AFTERMATH_SECONDS = 3;

  private final List<FoundFight> fights = new ArrayList<>();
  private int lastFound;

  private FightFinder() {}

  /** Returns the matches and fights in order, each with its logs. */
  public static List<FoundFight> of(
      List<ScannedLog> logs, List<ChatSignal> calls, ChatRules rules, EngineContext context) {
    CombatTimes combat = new CombatTimes(logs, EveSettings.quietSeconds(context.settings()));
    long lastLogged = logs.stream().mapToLong(ScannedLog::lastSecond).max().orElse(Long.MIN_VALUE);
    List<FoundFight> matches =
        new ChatMatchFinder(combat, lastLogged, context).matches(calls, rules.isSimple());
    for (MatchTimes times : context.matchTimes()) {
      long start = times.start().getEpochSecond();
      long end = times.end().getEpochSecond();
      if (combat.firstFrom(start) <= end) {
        impose(new FoundFight(FoundFight.Kind.STORED, start, end, null, null), matches);
      }
    }
    FoundFight byHand = byHand(context.settings());
    if (byHand != null) {
      impose(byHand, matches);
    }
    FightFinder finder = new FightFinder();
    finder.fill(matches, combat);
    logs.forEach(finder::enter);
    finder.divideNotices();
    finder.findNeighbours();
    return finder.fights;
  }

  public static @Nullable FoundFight byHand(Settings settings) {
    Long start = settings.get(EveSettings.START).orElse(null);
    Long end = settings.get(EveSettings.END).orElse(null);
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
    return new FoundFight(FoundFight.Kind.BY_HAND, start, end, null, null);
  }

  private static void impose(FoundFight set, List<FoundFight> matches) {
    matches.removeIf(match -> match.start <= set.end && match.end >= set.start);
    matches.add(set);
    matches.sort(Comparator.comparingLong(match -> match.start));
  }

  private void fill(List<FoundFight> matches, CombatTimes combat) {
    long free = Long.MIN_VALUE;
    for (FoundFight match : matches) {
      addFights(combat, free, match.start);
      match.firstOwnSecond = Math.max(match.start, free);
      fights.add(match);
      free = match.end + 1;
    }
    addFights(combat, free, CombatTimes.NEVER);
  }

  private void addFights(CombatTimes combat, long from, long before) {
    long start = combat.firstFrom(from);
    while (start < before) {
      long end = Math.min(combat.endOfFight(start), combat.lastBefore(before));
      fights.add(new FoundFight(FoundFight.Kind.FIGHT, start, end, null, null));
      start = combat.firstFrom(end + 1);
    }
  }

  /** A log is in a fight if it has combat there, and in a match if it was being written then. */
  private void enter(ScannedLog log) {
    log.combat.forEach(
        (second, firstLine, lastLine) ->
            fightAt(second).addCombat(log, second, firstLine, lastLine));
    for (int i = firstEndingFrom(log.firstSecond());
        i < fights.size() && fights.get(i).start <= log.lastSecond();
        i++) {
      if (fights.get(i).isMatch()) {
        fights.get(i).logs.putIfAbsent(log, null);
      }
    }
  }

  /** A match keeps the notices just after its end, and a fight only until the next begins. */
  private void divideNotices() {
    long free = Long.MIN_VALUE;
    for (int i = 0; i < fights.size(); i++) {
      FoundFight fight = fights.get(i);
      fight.firstNotice = Math.max(fight.firstOwnSecond, free);
      fight.lastNotice = fight.end + AFTERMATH_SECONDS;
      if (!fight.isMatch() && i + 1 < fights.size()) {
        fight.lastNotice = Math.min(fight.lastNotice, fights.get(i + 1).firstOwnSecond - 1);
      }
      free = Math.max(free, fight.lastNotice + 1);
    }
  }

  /** An event on both sides of an edge goes to a match before a fight, and else to the earlier. */
  private void findNeighbours() {
    for (int i = 0; i < fights.size(); i++) {
      FoundFight earlier = fights.get(i);
      long reach =
          earlier.lastCombat == null
              ? Long.MIN_VALUE
              : earlier.lastCombat.second() + EveTime.SKEW_SECONDS;
      for (int next = i + 1; next < fights.size() && fights.get(next).start <= reach; next++) {
        FoundFight later = fights.get(next);
        if (later.isMatch() && !earlier.isMatch()) {
          earlier.priorNeighbours.add(later);
        } else {
          later.priorNeighbours.add(earlier);
        }
      }
    }
  }

  /** It is nearly always the one that was found last. */
  private FoundFight fightAt(long second) {
    if (second > fights.get(lastFound).end
        || (lastFound > 0 && second <= fights.get(lastFound - 1).end)) {
      lastFound = firstEndingFrom(second);
    }
    return fights.get(lastFound);
  }

  private int firstEndingFrom(long second) {
    return BinarySearch.first(fights, fight -> fight.end >= second);
  }
}
