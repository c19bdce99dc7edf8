package dev.postgame.game.eve.assemble;

import dev.postgame.engine.BinarySearch;
import dev.postgame.game.eve.find.DuplicateFinder;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.ItemTypes;
import dev.postgame.game.eve.read.LogEntry;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.game.eve.read.ScannedLog;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One thing that happened, however many logs report it. A cue's target is its source, unless it
 * names someone.
 */
public final class DraftEvent {
  /** Bounds the search for a line's counterpart when a great many share a second. */
  private static final int MOST_NEAR = 400;

  public final long second;
  public final CombatKind action;
  public final int amount;
  public final LogMessage.Known message;
  public final ScannedLog log;
  public final long line;
  public DraftCombatant source;
  public DraftCombatant target;
  boolean sourceInCapsule;
  boolean targetInCapsule;

  /** Whether the hull alone told who one of the parties is. */
  public boolean guessed;

  private Set<ScannedLog> otherWitnesses = Set.of();

  DraftEvent(LogEntry entry, LogMessage.Known message, ScannedLog log, LabelResolver.Ends ends) {
    this.second = entry.second();
    this.action = message.action();
    this.amount = entry.amount();
    this.message = message;
    this.log = log;
    this.line = entry.line();
    this.source = ends.source().party();
    this.sourceInCapsule = ItemTypes.isCapsule(ends.source().hull());
    this.target = ends.target().party();
    this.targetInCapsule = ItemTypes.isCapsule(ends.target().hull());
  }

  /**
   * Returns those of the acts, which are in order of time, from one second to another, inclusive.
   */
  static List<DraftEvent> between(List<DraftEvent> acts, long from, long to) {
    return acts.subList(
        BinarySearch.first(acts, act -> act.second >= from),
        BinarySearch.first(acts, act -> act.second > to));
  }

  /**
   * Returns those of the acts that are near enough in time to be another log's line for this one.
   */
  List<DraftEvent> nearAmong(List<DraftEvent> acts) {
    List<DraftEvent> near =
        between(acts, second - DuplicateFinder.SKEW_SECONDS, second + DuplicateFinder.SKEW_SECONDS);
    return near.subList(0, Math.min(near.size(), MOST_NEAR));
  }

  Stream<ScannedLog> witnesses() {
    return Stream.concat(Stream.of(log), otherWitnesses.stream());
  }

  boolean isSeenIn(ScannedLog other) {
    return log.equals(other) || otherWitnesses.contains(other);
  }

  boolean isVague() {
    return source.isUnidentified() || target.isUnidentified();
  }

  /** Takes in another report of the same thing, which may know more of who was involved. */
  void absorb(DraftEvent repeat) {
    if (otherWitnesses.isEmpty()) {
      otherWitnesses = new HashSet<>(2);
    }
    otherWitnesses.add(repeat.log);
    otherWitnesses.addAll(repeat.otherWitnesses);
    source = surer(source, repeat.source);
    target = surer(target, repeat.target);
    sourceInCapsule |= repeat.sourceInCapsule;
    targetInCapsule |= repeat.targetInCapsule;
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
