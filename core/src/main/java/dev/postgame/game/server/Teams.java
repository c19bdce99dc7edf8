package dev.postgame.game.server;

import dev.postgame.engine.Kinds;
import dev.postgame.engine.Roster;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Follows two teams through swaps of side. Logs name only sides, so in each round a team is on the
 * side where most of its players are.
 */
final class Teams {
  static final String STARTED_AS = "Started as ";

  private final Draft draft;
  private final Map<Person, Integer> firstTeams = new LinkedHashMap<>();
  private final Map<Person, Integer> latestTeams = new HashMap<>();

  Teams(Draft draft) {
    this.draft = draft;
    boolean swap = false;
    for (Round round : draft.rounds) {
      swap = follow(round, swap);
    }
  }

  /** Adds the teams, and everyone who took part. */
  void fill(Roster roster, Sides sides, double health) {
    for (int team = 0; team < 2; team++) {
      String side = sides.names().get(team);
      roster.addTeam(
          sides.teamIds().get(team),
          draft.rounds.stream().anyMatch(round -> round.swapped) ? STARTED_AS + side : side);
    }
    // The earliest name wins: after a restored backup the game may leave the names on the wrong
    // sides.
    for (Iterator<Round> rounds = draft.standing.descendingIterator(); rounds.hasNext(); ) {
      Round round = rounds.next();
      for (int side = 0; side < 2; side++) {
        String name = round.teamNames[side];
        if (name != null && !name.isBlank()) {
          roster.renameTeam(round.team(side), name);
        }
      }
    }
    firstTeams.forEach((person, team) -> roster.addPlayer(person.id, person.name, team, health));
  }

  private boolean follow(Round round, boolean wasSwapped) {
    Map<Person, Integer> sides = lastSides(round);
    int votes = 0;
    for (Map.Entry<Person, Integer> player : sides.entrySet()) {
      Integer team = latestTeams.get(player.getKey());
      if (team != null && player.getValue() != Sides.NONE) {
        votes += team.equals(player.getValue()) ? -1 : 1;
      }
    }
    boolean swap = votes == 0 ? wasSwapped : votes > 0;
    round.swapped = swap;
    sides.forEach(
        (person, side) -> {
          firstTeams.putIfAbsent(person, round.team(side));
          if (side != Sides.NONE) {
            latestTeams.put(person, round.team(side));
          }
        });
    return swap;
  }

  private Map<Person, Integer> lastSides(Round round) {
    Map<Person, Integer> sides = new LinkedHashMap<>();
    for (int i = 0; i < round.events.size(); i++) {
      boolean spawn = round.events.kind(i) == Kinds.SPAWN;
      see(sides, round.events.actor(i), spawn);
      see(sides, round.events.target(i), false);
    }
    return sides;
  }

  /** Whoever acts on a side has spawned, so other events matter only for those with no side. */
  private void see(Map<Person, Integer> sides, int number, boolean spawn) {
    if (number == Roster.NONE) {
      return;
    }
    Tag tag = draft.tag(number);
    if (spawn) {
      sides.put(tag.person(), tag.side());
    } else if (!tag.plays()) {
      sides.putIfAbsent(tag.person(), Sides.NONE);
    }
  }
}
