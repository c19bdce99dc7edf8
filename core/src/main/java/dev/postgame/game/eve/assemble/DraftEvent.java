package dev.postgame.game.eve.assemble;

import dev.postgame.engine.BinarySearch;
import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.EveTime;
import dev.postgame.game.eve.model.ItemTypes;
import dev.postgame.game.eve.read.LogEntry;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.game.eve.read.ScannedLog;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A {@link CombatEvent} that may yet be merged with another, or turn out to be about someone else.
 */
final class DraftEvent {
  /** Bounds the search for a line's counterpart when a great many share a second. */
  private static final int MOST_NEAR = 400;

  final long second;
  final CombatKind kind;
  final int amount;
  final LogMessage.Known message;
  final ScannedLog log;
  final LogEntry entry;
  DraftCombatant source;
  DraftCombatant target;
  boolean sourceInCapsule;
  boolean targetInCapsule;

  /** Whether the hull alone told who one of the parties is. */
  boolean guessed;

  private List<DraftEvent> repeats = List.of();

  DraftEvent(LogEntry entry, LogMessage.Known message, ScannedLog log, LabelResolver.Ends ends) {
    this.second = entry.second();
    this.kind = message.kind();
    this.amount = entry.amount();
    this.message = message;
    this.log = log;
    this.entry = entry;
    this.source = ends.source().combatant();
    this.sourceInCapsule = ItemTypes.isCapsule(ends.source().hull());
    this.target = ends.target().combatant();
    this.targetInCapsule = ItemTypes.isCapsule(ends.target().hull());
  }

  /**
   * Returns those of the events that are near enough in time to be another log's line for this one.
   */
  List<DraftEvent> nearAmong(List<DraftEvent> events) {
    List<DraftEvent> near =
        events.subList(
            BinarySearch.first(events, event -> event.second >= second - EveTime.SKEW_SECONDS),
            BinarySearch.first(events, event -> event.second > second + EveTime.SKEW_SECONDS));
    return near.subList(0, Math.min(near.size(), MOST_NEAR));
  }

  /** Returns this and the other logs' reports of it. */
  Stream<DraftEvent> reports() {
    return Stream.concat(Stream.of(this), repeats.stream());
  }

  Stream<ScannedLog> witnesses() {
    return reports().map(report -> report.log);
  }

  boolean isSeenIn(ScannedLog other) {
    return witnesses().anyMatch(other::equals);
  }

  boolean isVague() {
    return source.isUnidentified() || target.isUnidentified();
  }

  /** Takes in another report of the same thing, which may know more of who was involved. */
  void absorb(DraftEvent repeat) {
    if (repeats.isEmpty()) {
      repeats = new ArrayList<>(1);
    }
    repeats.add(repeat);
    repeats.addAll(repeat.repeats);
    source = surer(source, repeat.source);
    target = surer(target, repeat.target);
    sourceInCapsule |= repeat.sourceInCapsule;
    targetInCapsule |= repeat.targetInCapsule;
  }

  CombatEvent settle(List<Combatant> all) {
    return new CombatEvent(
        second,
        kind,
        source.settle(all),
        target.settle(all),
        amount,
        message.weapon(),
        message.delivery(),
        message.quality(),
        guessed,
        log.source.name(),
        entry.line());
  }

  private static DraftCombatant surer(DraftCombatant one, DraftCombatant other) {
    DraftCombatant surer =
        one.isUnidentified() && (other.isPilot() || one.ship == null) ? other : one;
    if (surer.isPilot()) {
      surer.flies(one.ship == null ? other.ship : one.ship);
    }
    return surer;
  }
}
