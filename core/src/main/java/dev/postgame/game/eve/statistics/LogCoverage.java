package dev.postgame.game.eve.statistics;

import dev.postgame.engine.ReportBuilder;
import dev.postgame.engine.Settings;
import dev.postgame.game.eve.assemble.DraftCombatant;
import dev.postgame.game.eve.assemble.DraftEvent;
import dev.postgame.game.eve.assemble.FightAssembler;
import dev.postgame.game.eve.find.DuplicateFinder;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.model.Times;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Whose log is missing or covers only part of the match, and who stood idle. */
final class LogCoverage {
  /** A log may have no line for so long while its pilot is still there. */
  private static final int GRACE_SECONDS = 30;

  /** Longer than the slowest guns take between volleys. */
  private static final int IDLE_SECONDS = 20;

  /** From one second to another. */
  record IdleTime(long from, long to) {}

  private static final class Presence {
    final List<IdleTime> idle = new ArrayList<>();
    long lastActed;
    long until;
    boolean stopsEarly;
    boolean hasGaps;

    void reach(long second) {
      long end = Math.min(second, until);
      if (end - lastActed > IDLE_SECONDS) {
        idle.add(new IdleTime(lastActed, end));
      }
      lastActed = Math.max(lastActed, end);
    }
  }

  private final FightAssembler battle;
  private final Map<DraftCombatant, Presence> listeners = new LinkedHashMap<>();

  LogCoverage(FightAssembler battle, Settings settings) {
    this.battle = battle;
    battle.pilots().stream()
        .filter(DraftCombatant::isListener)
        .forEach(
            pilot -> listeners.put(pilot, presence(pilot, EveSettings.quietSeconds(settings))));
    for (DraftEvent act : battle.acts()) {
      if (act.action.isCombat()) {
        checkLogged(act.source, act);
        checkLogged(act.target, act);
        Presence source = listeners.get(act.source);
        if (source != null && act.message.delivery() != LogMessage.Delivery.BREACHER) {
          source.reach(act.second);
        }
      }
    }
    listeners.values().forEach(presence -> presence.reach(presence.until));
  }

  boolean isPartial(DraftCombatant pilot) {
    Presence presence = listeners.get(pilot);
    return presence == null || presence.stopsEarly || presence.hasGaps;
  }

  boolean stopsEarly(DraftCombatant pilot) {
    Presence presence = listeners.get(pilot);
    return presence != null && presence.stopsEarly;
  }

  List<IdleTime> idle(DraftCombatant pilot) {
    Presence presence = listeners.get(pilot);
    return presence == null ? List.of() : presence.idle;
  }

  @Nullable Long idleMs(DraftCombatant pilot) {
    return pilot.isListener()
        ? idle(pilot).stream().mapToLong(stretch -> (stretch.to() - stretch.from()) * 1000).sum()
        : null;
  }

  void report(ReportBuilder report) {
    List<String> missing =
        battle.pilots().stream()
            .filter(pilot -> pilot.side == FightSide.FLEET && !pilot.isListener())
            .map(pilot -> pilot.name)
            .toList();
    report.detail("missing_logs", "Logs missing", missing);
    listeners.forEach(
        (pilot, presence) -> {
          if (presence.stopsEarly) {
            ScannedLog log =
                Collections.max(pilot.logs, Comparator.comparingLong(ScannedLog::lastSecond));
            report
                .problems()
                .note(
                    log.source.name(),
                    log.lastLine(),
                    "log-stops",
                    "the log stops at "
                        + Times.clock(battle.bout().ms(log.lastSecond()))
                        + ", before the end, so its pilot's figures are partial");
          }
        });
  }

  private Presence presence(DraftCombatant pilot, long quietSeconds) {
    long first = pilot.logs.stream().mapToLong(ScannedLog::firstSecond).min().orElseThrow();
    long last = pilot.lastLogged();
    Death death = battle.deathOf(pilot);
    long needed =
        death == null
            ? Math.max(battle.lastCombat() - GRACE_SECONDS, battle.bout().end - quietSeconds)
            : death.second() - GRACE_SECONDS;
    Presence presence = new Presence();
    presence.lastActed = Math.max(first, battle.firstCombat());
    presence.until = Math.min(last, death == null ? battle.lastCombat() : death.second());
    presence.stopsEarly = last < needed;
    presence.hasGaps = first > battle.firstCombat() + GRACE_SECONDS;
    return presence;
  }

  /** Another log's line about a pilot shows that their own has stopped, or has not begun. */
  private void checkLogged(DraftCombatant party, DraftEvent act) {
    Presence presence = listeners.get(party);
    if (presence != null
        && !party.isLoggedAt(act.second)
        && !party.isLoggedAt(act.second - DuplicateFinder.SKEW_SECONDS)
        && !party.isLoggedAt(act.second + DuplicateFinder.SKEW_SECONDS)) {
      presence.hasGaps = true;
      presence.stopsEarly |= act.second > party.lastLogged();
    }
  }
}
