package dev.postgame.game.eve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Infers who lost their ship, and when. A log that merely stops is no evidence. */
final class Deaths {
  static final int RECAP_SECONDS = 20;

  /** How long after a module's last line a notice that its target exploded can still mean it. */
  private static final int NOTICE_SECONDS = 15;

  private static final int SILENCE_SECONDS = 30;
  private static final int HEAVY_DAMAGE = 1500;

  /** Missiles land, and lines are stamped, a little after their owner is gone. */
  private static final int IN_FLIGHT_SECONDS = 10;

  private static final int ACTIVE_SECONDS = 60;

  private static final class History {
    final List<Act> hits = new ArrayList<>();
    final Map<String, Act> lastByModule = new HashMap<>();
    @Nullable Act lastShot;
    @Nullable Act lastInShip;
    long lastActed = Long.MIN_VALUE;
    long lastInvolved = Long.MIN_VALUE;
    @Nullable Death death;
  }

  private final Map<Party, History> histories = new LinkedHashMap<>();
  private long lastCombat;

  private Deaths() {}

  /** Returns each pilot's first death, in order of time. */
  static List<Death> infer(List<Act> acts, boolean inArena) {
    Deaths deaths = new Deaths();
    for (Act act : acts) {
      if (act.action == Action.EXPLOSION) {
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

  private void follow(Act act) {
    History source = history(act.source);
    History target = history(act.target);
    lastCombat = act.second;
    source.lastActed = act.second;
    source.lastInvolved = act.second;
    target.lastInvolved = act.second;
    if (act.source.isListener() && act.message.weapon() != null) {
      source.lastByModule.put(act.message.weapon(), act);
    }
    if (act.action.family == Action.Family.SHOT
        && act.message.delivery() == Message.Delivery.SHIP) {
      source.lastShot = act;
    }
    checkCapsule(act.source, act.sourceInCapsule, act);
    checkCapsule(act.target, act.targetInCapsule, act);
    if (!act.sourceInCapsule && act.message.delivery() == Message.Delivery.SHIP) {
      source.lastInShip = act;
    }
    if (!act.targetInCapsule && act.action == Action.DAMAGE && act.target.isPilot()) {
      target.lastInShip = act;
      target.hits.add(act);
    }
  }

  private void checkCapsule(Party party, boolean inCapsule, Act act) {
    Act lastInShip = inCapsule ? history(party).lastInShip : null;
    if (lastInShip != null && !Types.isCapsule(party.ship)) {
      die(new Death(party, lastInShip.second, Death.Basis.CAPSULE, act));
    }
  }

  /** The notice seldom tells the pilot. Then it means the module's last target. */
  private void explode(Act notice) {
    if (!notice.target.equals(notice.source)) {
      die(new Death(notice.target, notice.second, Death.Basis.EXPLOSION, notice));
      return;
    }
    History listener = history(notice.source);
    String module = notice.message.weapon();
    Act use = listener.lastByModule.get(module);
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

  private void checkSilence(Party pilot, History history) {
    if (history.hits.isEmpty()) {
      return;
    }
    Act blow = history.hits.get(history.hits.size() - 1);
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

  private History history(Party party) {
    return histories.computeIfAbsent(party, unused -> new History());
  }
}
