package dev.postgame.game.eve.assemble;

import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.model.ItemTypes;
import dev.postgame.game.eve.model.ShotSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Infers who lost their ship, and when. A log that merely stops is no evidence. */
final class DeathInference {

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

    boolean fallsSilent() {
      return !hits.isEmpty() && lastInvolved <= lastHit().second + IN_FLIGHT_SECONDS;
    }

    DraftEvent lastHit() {
      return hits.get(hits.size() - 1);
    }

    long lastDamage() {
      long from = lastHit().second - Death.RECAP_SECONDS;
      return hits.stream().filter(hit -> hit.second >= from).mapToLong(hit -> hit.amount).sum();
    }
  }

  private final Map<DraftCombatant, History> histories = new LinkedHashMap<>();
  private final Function<DraftCombatant, Combatant> settled;
  private final boolean inArena;
  private long lastCombat;

  private DeathInference(boolean inArena, Function<DraftCombatant, Combatant> settled) {
    this.inArena = inArena;
    this.settled = settled;
  }

  static DeathInference of(
      List<DraftEvent> events, boolean inArena, Function<DraftCombatant, Combatant> settled) {
    DeathInference deaths = new DeathInference(inArena, settled);
    for (DraftEvent event : events) {
      if (event.kind == CombatKind.EXPLOSION) {
        deaths.explode(event);
      } else if (event.kind.isCombat()) {
        deaths.follow(event);
      }
    }
    // Outside an arena, a pilot who falls silent has as likely warped away.
    if (inArena) {
      deaths.histories.forEach(deaths::checkSilence);
    }
    return deaths;
  }

  /** Returns each pilot's first death, in order of time. */
  List<Death> deaths() {
    return histories.values().stream()
        .map(history -> history.death)
        .filter(Objects::nonNull)
        .sorted(Comparator.comparingLong(Death::second))
        .toList();
  }

  /** Returns the pilots with no death of whom nothing shows that they outlived their last hit. */
  Set<Combatant> maybeDead() {
    return histories.entrySet().stream()
        .filter(pilot -> mayBeDead(pilot.getValue()))
        .map(pilot -> settled.apply(pilot.getKey()))
        .collect(Collectors.toUnmodifiableSet());
  }

  private boolean mayBeDead(History history) {
    if (history.death != null || !history.fallsSilent()) {
      return false;
    }
    long blow = history.lastHit().second;
    boolean foughtToTheEnd = history.lastActed > blow && lastCombat < blow + SILENCE_SECONDS;
    return !foughtToTheEnd && (!inArena || history.lastDamage() >= HEAVY_DAMAGE);
  }

  private void follow(DraftEvent event) {
    History source = history(event.source);
    History target = history(event.target);
    lastCombat = event.second;
    source.lastActed = event.second;
    source.lastInvolved = event.second;
    target.lastInvolved = event.second;
    if (event.source.isListener() && event.message.weapon() != null) {
      source.lastByModule.put(event.message.weapon(), event);
    }
    if (event.kind.family == CombatKind.Family.SHOT
        && event.message.delivery() == ShotSource.SHIP) {
      source.lastShot = event;
    }
    checkCapsule(event.source, event.sourceInCapsule, event);
    checkCapsule(event.target, event.targetInCapsule, event);
    if (!event.sourceInCapsule && event.message.delivery() == ShotSource.SHIP) {
      source.lastInShip = event;
    }
    if (!event.targetInCapsule && event.kind == CombatKind.DAMAGE && event.target.isPilot()) {
      target.lastInShip = event;
      target.hits.add(event);
    }
  }

  private void checkCapsule(DraftCombatant combatant, boolean inCapsule, DraftEvent event) {
    DraftEvent lastInShip = inCapsule ? history(combatant).lastInShip : null;
    if (lastInShip != null && !ItemTypes.isCapsule(combatant.ship)) {
      die(combatant, lastInShip.second, Death.Basis.CAPSULE, event);
    }
  }

  /** The notice seldom tells the pilot. Then it means the module's last target. */
  private void explode(DraftEvent notice) {
    if (!notice.target.equals(notice.source)) {
      die(notice.target, notice.second, Death.Basis.EXPLOSION, notice);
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
      die(use.target, notice.second, Death.Basis.EXPLOSION, notice);
    }
  }

  private void die(DraftCombatant victim, long second, Death.Basis basis, DraftEvent evidence) {
    History history = history(victim);
    if (victim.isPilot() && history.death == null) {
      history.death =
          new Death(
              settled.apply(victim),
              second,
              basis,
              evidence.log.source.name(),
              evidence.entry.line());
    }
  }

  private void checkSilence(DraftCombatant pilot, History history) {
    if (!history.fallsSilent()) {
      return;
    }
    DraftEvent blow = history.lastHit();
    long heardUntil = blow.second + SILENCE_SECONDS;
    // The silence must be in a log that goes on, and of a pilot whom that log would have shown.
    boolean listened = blow.witnesses().anyMatch(log -> log.lastSecond() >= heardUntil);
    boolean wouldShow =
        pilot.isListener()
            ? pilot.lastLogged() >= heardUntil
            : history.lastActed >= blow.second - ACTIVE_SECONDS;
    if (history.lastDamage() >= HEAVY_DAMAGE && listened && wouldShow && lastCombat >= heardUntil) {
      die(pilot, blow.second, Death.Basis.SILENCE, blow);
    }
  }

  private History history(DraftCombatant combatant) {
    return histories.computeIfAbsent(combatant, unused -> new History());
  }
}
