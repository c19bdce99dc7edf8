package dev.postgame.game.server.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.game.server.read.PlayerMention;
import dev.postgame.game.server.read.TrackedPlayer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Finds the coaches. A match plug-in keeps one on the team, and takes them out of each round by a
 * suicide in its freeze period.
 */
final class Coaches {
  /** A player may die in one, by changing team or reconnecting. */
  private static final int LEAST_SUICIDES = 2;

  private Coaches() {}

  static Set<TrackedPlayer> of(CandidateMatch candidate) {
    Map<TrackedPlayer, Integer> suicides = new HashMap<>();
    candidate.standing.forEach(
        round -> round.frozenSuicides.forEach(person -> suicides.merge(person, 1, Integer::sum)));
    suicides.values().removeIf(count -> count < LEAST_SUICIDES);
    Set<TrackedPlayer> coaches = suicides.keySet();
    for (CandidateRound round : candidate.standing) {
      EventBatch events = round.events;
      for (int i = 0; i < events.size() && !coaches.isEmpty(); i++) {
        if (events.actor(i) == Roster.NONE || events.target(i) == Roster.NONE) {
          continue;
        }
        PlayerMention actor = candidate.mention(events.actor(i));
        PlayerMention target = candidate.mention(events.target(i));
        if (actor.opposes(target)) {
          coaches.remove(actor.person());
          coaches.remove(target.person());
        }
      }
    }
    return coaches;
  }
}
