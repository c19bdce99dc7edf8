package dev.postgame.game.server.assemble;

import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.game.server.read.PlayerMention;
import dev.postgame.game.server.read.TrackedPlayer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Follows two teams through swaps of side. Logs name only sides, so in each round a team is on the
 * side where most of its players are.
 */
public final class TeamInference {
  public static final String STARTED_AS = "Started as ";

  private final CandidateMatch draft;
  private final Map<TrackedPlayer, Integer> firstTeams = new LinkedHashMap<>();
  private final Map<TrackedPlayer, Integer> latestTeams = new HashMap<>();

  public TeamInference(CandidateMatch draft) {
    this.draft = draft;
    boolean swap = false;
    for (CandidateRound round : draft.rounds) {
      swap = follow(round, swap);
    }
  }

  /** Adds the teams, and everyone who took part. */
  public void fill(Roster roster, SideNames sides, double health) {
    for (int team = 0; team < 2; team++) {
      String side = sides.names().get(team);
      roster.addTeam(
          sides.teamIds().get(team),
          draft.rounds.stream().anyMatch(round -> round.swapped) ? STARTED_AS + side : side);
    }
    // The earliest name wins: after a restored backup the game may leave the names on the wrong
    // sides.
    for (Iterator<CandidateRound> rounds = draft.standing.descendingIterator();
        rounds.hasNext(); ) {
      CandidateRound round = rounds.next();
      for (int side = 0; side < 2; side++) {
        String name = round.teamNames[side];
        if (name != null && !name.isBlank()) {
          roster.renameTeam(round.team(side), name);
        }
      }
    }
    firstTeams.forEach((person, team) -> roster.addPlayer(person.id, person.name, team, health));
  }

  private boolean follow(CandidateRound round, boolean wasSwapped) {
    Map<TrackedPlayer, Integer> sides = lastSides(round);
    int votes = 0;
    for (Map.Entry<TrackedPlayer, Integer> player : sides.entrySet()) {
      Integer team = latestTeams.get(player.getKey());
      if (team != null && player.getValue() != SideNames.NONE) {
        votes += team.equals(player.getValue()) ? -1 : 1;
      }
    }
    boolean swap = votes == 0 ? wasSwapped : votes > 0;
    round.swapped = swap;
    sides.forEach(
        (person, side) -> {
          firstTeams.putIfAbsent(person, round.team(side));
          if (side != SideNames.NONE) {
            latestTeams.put(person, round.team(side));
          }
        });
    return swap;
  }

  private Map<TrackedPlayer, Integer> lastSides(CandidateRound round) {
    Map<TrackedPlayer, Integer> sides = new LinkedHashMap<>();
    for (int i = 0; i < round.events.size(); i++) {
      boolean spawn = round.events.kind(i) == EventKinds.SPAWN;
      see(sides, round.events.actor(i), spawn);
      see(sides, round.events.target(i), false);
    }
    return sides;
  }

  /** Whoever acts on a side has spawned, so other events matter only for those with no side. */
  private void see(Map<TrackedPlayer, Integer> sides, int number, boolean spawn) {
    if (number == Roster.NONE) {
      return;
    }
    PlayerMention tag = draft.tag(number);
    if (spawn) {
      sides.put(tag.person(), tag.side());
    } else if (!tag.plays()) {
      sides.putIfAbsent(tag.person(), SideNames.NONE);
    }
  }
}
