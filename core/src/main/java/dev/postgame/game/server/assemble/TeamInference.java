package dev.postgame.game.server.assemble;

import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.model.ServerMatch;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.game.server.read.PlayerMention;
import dev.postgame.game.server.read.TrackedPlayer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Follows two teams through swaps of side. Logs name only sides, so in each round a team is on the
 * side where most of its players are.
 */
public final class TeamInference {

  private final CandidateMatch candidate;
  private final Map<TrackedPlayer, Integer> firstTeams = new LinkedHashMap<>();
  private final Map<TrackedPlayer, Integer> latestTeams = new HashMap<>();

  TeamInference(CandidateMatch candidate) {
    this.candidate = candidate;
    boolean swap = false;
    for (CandidateRound round : candidate.rounds) {
      swap = follow(round, swap);
    }
  }

  List<ServerMatch.Team> teams(SideNames sides) {
    boolean swapped = candidate.rounds.stream().anyMatch(round -> round.swapped);
    String[] names =
        sides.names().stream()
            .map(side -> swapped ? SideNames.STARTED_AS + side : side)
            .toArray(String[]::new);
    // The earliest name wins: after a restored backup the game may leave the names on the wrong
    // sides.
    for (Iterator<CandidateRound> rounds = candidate.standing.descendingIterator();
        rounds.hasNext(); ) {
      CandidateRound round = rounds.next();
      for (int side = 0; side < 2; side++) {
        String name = round.teamNames[side];
        if (name != null && !name.isBlank()) {
          names[round.team(side)] = name;
        }
      }
    }
    return IntStream.range(0, 2)
        .mapToObj(team -> new ServerMatch.Team(sides.teamIds().get(team), names[team]))
        .toList();
  }

  /** Returns everyone who took part. */
  List<ServerMatch.Player> players() {
    return firstTeams.entrySet().stream()
        .map(
            first ->
                new ServerMatch.Player(first.getKey().id, first.getKey().name, first.getValue()))
        .toList();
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
    PlayerMention mention = candidate.mention(number);
    if (spawn) {
      sides.put(mention.person(), mention.side());
    } else if (!mention.plays()) {
      sides.putIfAbsent(mention.person(), SideNames.NONE);
    }
  }
}
