package dev.postgame.game.eve.assemble;

import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.model.ItemTypes;
import dev.postgame.game.eve.read.LogMessage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Infers who lost their ship, and when. A log that merely stops is no evidence. */
public final class DeathInference {
  public static final int RECAP_SECONDS = 20;

  /** How long after a module's last line a notice that its target exploded can still mean it. */
  private static final int NOTICE_SECONDS = 15;

  private static final int SILENCE_SECONDS = 30;
  private static final int HEAVY_DAMAGE = 1500;

  /** Missiles land, and lines are stamped, a little after their owner is gone. */
  private static final int IN_FLIGHT_SECONDS = 10;

  private static final int ACTIVE_SECONDS = 60;

  private static final class History {
    final List<DraftEvent> hits = new ArrayList<>();
    final Map<String, DraftEvent> lastByModule = new HashMap<>();
    @Nullable DraftEvent lastShot;
    @Nullable DraftEvent lastInShip;
    long lastActed = Long.MIN_VALUE;
    long lastInvolved = Long.MIN_VALUE;
    @Nullable Death death;
  }

  private final Map<DraftCombatant, History> histories = new LinkedHashMap<>();
  private long lastCombat;

  private DeathInference() {}

  /** Returns each pilot's first death, in order of time. */
  static List<Death> infer(List<DraftEvent> acts, boolean inArena) {
    DeathInference deaths = new DeathInference();
    for (DraftEvent act : acts) {
      if (act.action == CombatKind.EXPLOSION) {
        deaths.explode(act);
      } else if (act.action.isCombat()) {
        deaths.follow(act);
      }
    }
    // Outside an arena, a pilot who falls silent has as likely warped away.
    if (inArena) {
      deaths.histories.forEach(deaths::checkSilence);
    }
    return deaths.histories.values().stream()
        .map(history -> history.death)
        .filter(Objects::nonNull)
        .sorted(Comparator.comparingLong(Death::second))
        .toList();
  }

  private void follow(DraftEvent act) {
    History source = history(act.source);
    History target = history(act.target);
    lastCombat = act.second;
    source.lastActed = act.second;
    source.lastInvolved = act.second;
    target.lastInvolved = act.second;
    if (act.source.isListener() && act.message.weapon() != null) {
      source.lastByModule.put(act.message.weapon(), act);
    }
    if (act.action.family == CombatKind.Family.SHOT
        && act.message.delivery() == LogMessage.Delivery.SHIP) {
      source.lastShot = act;
    }
    checkCapsule(act.source, act.sourceInCapsule, act);
    checkCapsule(act.target, act.targetInCapsule, act);
    if (!act.sourceInCapsule && act.message.delivery() == LogMessage.Delivery.SHIP) {
      source.lastInShip = act;
    }
    if (!act.targetInCapsule && act.action == CombatKind.DAMAGE && act.target.isPilot()) {
      target.lastInShip = act;
      target.hits.add(act);
    }
  }

  private void checkCapsule(DraftCombatant party, boolean inCapsule, DraftEvent act) {
    DraftEvent lastInShip = inCapsule ? history(party).lastInShip : null;
    if (lastInShip != null && !ItemTypes.isCapsule(party.ship)) {
      die(new Death(party, lastInShip.second, Death.Basis.CAPSULE, act));
    }
  }

  /** The notice seldom tells the pilot. Then it means the module's last target. */
  private void explode(DraftEvent notice) {
    if (!notice.target.equals(notice.source)) {
      die(new Death(notice.target, notice.second, Death.Basis.EXPLOSION, notice));
      return;
    }
    History listener = history(notice.source);
    String module = notice.message.weapon();
    DraftEvent use = listener.lastByModule.get(module);
    // A missile's line names the ammunition, and the notice the launcher.
    if (use == null && (module == null || module.contains("Launcher"))) {
      use = listener.lastShot;
    }
    if (use != null && !use.targetInCapsule && notice.second - use.second <= NOTICE_SECONDS) {
      die(new Death(use.target, notice.second, Death.Basis.EXPLOSION, notice));
    }
  }

  private void die(Death death) {
    History history = history(death.victim());
    if (death.victim().isPilot() && history.death == null) {
      history.death = death;
    }
  }

  private void checkSilence(DraftCombatant pilot, History history) {
    if (history.hits.isEmpty()) {
      return;
    }
    DraftEvent blow = history.hits.get(history.hits.size() - 1);
    long damage =
        history.hits.stream()
            .filter(hit -> hit.second >= blow.second - RECAP_SECONDS)
            .mapToLong(hit -> hit.amount)
            .sum();
    long heardUntil = blow.second + SILENCE_SECONDS;
    // The silence must be in a log that goes on, and of a pilot whom that log would have shown.
    boolean listened = blow.witnesses().anyMatch(log -> log.lastSecond() >= heardUntil);
    boolean wouldShow =
        pilot.isListener()
            ? pilot.lastLogged() >= heardUntil
            : history.lastActed >= blow.second - ACTIVE_SECONDS;
    if (damage >= HEAVY_DAMAGE
        && listened
        && wouldShow
        && lastCombat >= heardUntil
        && history.lastInvolved <= blow.second + IN_FLIGHT_SECONDS) {
      die(new Death(pilot, blow.second, Death.Basis.SILENCE, blow));
    }
  }

  private History history(DraftCombatant party) {
    return histories.computeIfAbsent(party, unused -> new History());
  }
}
