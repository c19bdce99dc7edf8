package dev.postgame.game.eve.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened, however many logs report it. A cue's target is its source, unless it
 * names someone.
 *
 * @param amount or {@link #NONE}
 * @param quality of a hit, as an index of {@link #QUALITIES}, or {@link #NONE}
 * @param guessed whether the hull alone told who one of the two is
 */
public record CombatEvent(
    long second,
    CombatKind kind,
    Combatant source,
    Combatant target,
    int amount,
    @Nullable String weapon,
    ShotSource delivery,
    int quality,
    boolean guessed,
    String file,
    long line) {
  public static final int NONE = -1;

  /** The English client's words for a hit, worst first. */
  public static final List<String> QUALITIES =
      KeyValueResource.load("words/en.txt").words("qualities");
}
