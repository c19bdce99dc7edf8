package dev.postgame.game.eve;

import dev.postgame.engine.Searches;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One thing that happened, however many logs report it. A cue's target is its source, unless it
 * names someone.
 */
final class Act {
  /** Bounds the search for a line's counterpart when a great many share a second. */
  private static final int MOST_NEAR = 400;

  final long second;
  final Action action;
  final int amount;
  final Message.Known message;
  final GameLog log;
  final long line;
  Party source;
  Party target;
  boolean sourceInCapsule;
  boolean targetInCapsule;

  /** Whether the hull alone told who one of the parties is. */
  boolean guessed;

  private Set<GameLog> otherWitnesses = Set.of();

  Act(Entry entry, Message.Known message, GameLog log, Cast.Ends ends) {
    this.second = entry.second();
    this.action = message.action();
    this.amount = entry.amount();
    this.message = message;
    this.log = log;
    this.line = entry.line();
    this.source = ends.source().party();
    this.sourceInCapsule = Types.isCapsule(ends.source().hull());
    this.target = ends.target().party();
    this.targetInCapsule = Types.isCapsule(ends.target().hull());
  }

  /**
   * Returns those of the acts, which are in order of time, from one second to another, inclusive.
   */
  static List<Act> between(List<Act> acts, long from, long to) {
    return acts.subList(
        Searches.first(acts, act -> act.second >= from),
        Searches.first(acts, act -> act.second > to));
  }

  /**
   * Returns those of the acts that are near enough in time to be another log's line for this one.
   */
  List<Act> nearAmong(List<Act> acts) {
    List<Act> near =
        between(acts, second - Sightings.SKEW_SECONDS, second + Sightings.SKEW_SECONDS);
    return near.subList(0, Math.min(near.size(), MOST_NEAR));
  }

  Stream<GameLog> witnesses() {
    return Stream.concat(Stream.of(log), otherWitnesses.stream());
  }

  boolean isSeenIn(GameLog other) {
    return log.equals(other) || otherWitnesses.contains(other);
  }

  boolean isVague() {
    return source.isUnidentified() || target.isUnidentified();
  }

  /** Takes in another report of the same thing, which may know more of who was involved. */
  void absorb(Act repeat) {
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

  private static Party surer(Party one, Party other) {
    Party surer = one.isUnidentified() && (other.isPilot() || one.ship == null) ? other : one;
    if (surer.isPilot()) {
      surer.flies(one.ship == null ? other.ship : one.ship);
    }
    return surer;
  }
}
