package dev.postgame.game.eve.statistics;

import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.game.eve.model.EveTime;
import dev.postgame.game.eve.model.Fight;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.model.PilotLog;
import dev.postgame.game.eve.model.ShotSource;
import dev.postgame.model.Times;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Settings;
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

  private final Fight fight;
  private final Map<Combatant, Presence> listeners = new LinkedHashMap<>();

  LogCoverage(Fight fight, Settings settings) {
    this.fight = fight;
    fight.pilots().stream()
        .filter(Combatant::isListener)
        .forEach(
            pilot -> listeners.put(pilot, presence(pilot, EveSettings.quietSeconds(settings))));
    for (CombatEvent event : fight.events()) {
      if (event.kind().isCombat()) {
        checkLogged(event.source(), event);
        checkLogged(event.target(), event);
        Presence source = listeners.get(event.source());
        if (source != null && event.delivery() != ShotSource.BREACHER) {
          source.reach(event.second());
        }
      }
    }
    listeners.values().forEach(presence -> presence.reach(presence.until));
  }

  boolean isPartial(Combatant pilot) {
    Presence presence = listeners.get(pilot);
    return presence == null || presence.stopsEarly || presence.hasGaps;
  }

  boolean stopsEarly(Combatant pilot) {
    Presence presence = listeners.get(pilot);
    return presence != null && presence.stopsEarly;
  }

  List<IdleTime> idle(Combatant pilot) {
    Presence presence = listeners.get(pilot);
    return presence == null ? List.of() : presence.idle;
  }

  @Nullable Long idleMs(Combatant pilot) {
    return pilot.isListener()
        ? idle(pilot).stream().mapToLong(stretch -> (stretch.to() - stretch.from()) * 1000).sum()
        : null;
  }

  void report(ReportBuilder report) {
    List<String> missing =
        fight.pilots().stream()
            .filter(pilot -> pilot.side() == FightSide.FLEET && !pilot.isListener())
            .map(pilot -> pilot.name())
            .toList();
    report.detail("missing_logs", "Logs missing", missing);
    listeners.forEach(
        (pilot, presence) -> {
          if (presence.stopsEarly) {
            PilotLog log =
                Collections.max(pilot.logs(), Comparator.comparingLong(PilotLog::lastSecond));
            report
                .problems()
                .note(
                    log.file(),
                    log.lastLine(),
                    "log-stops",
                    "the log stops at "
                        + Times.clock(fight.window().ms(log.lastSecond()))
                        + ", before the end, so its pilot's figures are partial");
          }
        });
  }

  private Presence presence(Combatant pilot, long quietSeconds) {
    long first = pilot.logs().stream().mapToLong(PilotLog::firstSecond).min().orElseThrow();
    long last = pilot.lastLogged();
    Death death = fight.deathOf(pilot);
    long needed =
        death == null
            ? Math.max(
                fight.window().lastCombat() - GRACE_SECONDS, fight.window().end() - quietSeconds)
            : death.second() - GRACE_SECONDS;
    Presence presence = new Presence();
    presence.lastActed = Math.max(first, fight.window().firstCombat());
    presence.until = Math.min(last, death == null ? fight.window().lastCombat() : death.second());
    presence.stopsEarly = last < needed;
    presence.hasGaps = first > fight.window().firstCombat() + GRACE_SECONDS;
    return presence;
  }

  /** Another log's line about a pilot shows that their own has stopped, or has not begun. */
  private void checkLogged(Combatant combatant, CombatEvent event) {
    Presence presence = listeners.get(combatant);
    if (presence != null
        && !combatant.isLoggedAt(event.second())
        && !combatant.isLoggedAt(event.second() - EveTime.SKEW_SECONDS)
        && !combatant.isLoggedAt(event.second() + EveTime.SKEW_SECONDS)) {
      presence.hasGaps = true;
      presence.stopsEarly |= event.second() > combatant.lastLogged();
    }
  }
}
