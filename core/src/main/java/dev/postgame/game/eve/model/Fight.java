package dev.postgame.game.eve.model;

import dev.postgame.engine.BinarySearch;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What happened in a match or fight, once its logs are merged.
 *
 * @param pilots the fleet's, then the opponents', then the rest, each by name
 * @param others the NPCs, objects and unidentified ships, numbered after the pilots
 * @param events in order of time
 * @param maybeDead those who fell silent under fire, and may have died or warped away
 */
public record Fight(
    FightWindow window,
    List<Combatant> pilots,
    List<Combatant> others,
    List<CombatEvent> events,
    List<Death> deaths,
    Set<Combatant> maybeDead,
    long linesRead) {
  /** Returns the events from one second to another, both included. */
  public List<CombatEvent> between(long from, long to) {
    return events.subList(
        BinarySearch.first(events, event -> event.second() >= from),
        BinarySearch.first(events, event -> event.second() > to));
  }

  public @Nullable Death deathOf(Combatant pilot) {
    return deaths.stream().filter(death -> death.victim().equals(pilot)).findFirst().orElse(null);
  }
}
