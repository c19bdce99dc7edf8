package dev.postgame.game.server.assemble;

import dev.postgame.engine.EventKinds;
import dev.postgame.game.server.model.ServerMatch;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.game.server.read.PlayerMention;
import dev.postgame.game.server.read.TrackedPlayer;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Follows two teams through swaps of side. Logs name only sides, so in each round a team is on the
 * side where most of its players are.
 */
public final class TeamInference {

  private final CandidateMatch candidate;
  private final Set<TrackedPlayer> coaches;
  private final Map<TrackedPlayer, Integer> firstTeams = new LinkedHashMap<>();
  private final Map<TrackedPlayer, Integer> latestTeams = new HashMap<>();

  TeamInference(CandidateMatch candidate) {
    this.candidate = candidate;
    this.coaches = Coaches.of(candidate);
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

  /** Returns everyone who played, with their first team. */
  Map<TrackedPlayer, Integer> players() {
    return firstTeams;
  }

  private boolean follow(CandidateRound round, boolean wasSwapped) {
    Collection<PlayerMention> spawns = lastSpawns(round);
    int votes = 0;
    for (PlayerMention spawn : spawns) {
      Integer team = latestTeams.get(spawn.person());
      if (team != null && !spawn.doubtful()) {
        votes += team == spawn.side() ? -1 : 1;
      }
    }
    round.swapped = votes == 0 ? wasSwapped : votes > 0;
    for (PlayerMention spawn : spawns) {
      firstTeams.putIfAbsent(spawn.person(), round.team(spawn.side()));
      if (!spawn.doubtful()) {
        latestTeams.put(spawn.person(), round.team(spawn.side()));
      }
    }
    return round.swapped;
  }

  /** Whoever acts on a side has spawned, so spectators are not among these. */
  private Collection<PlayerMention> lastSpawns(CandidateRound round) {
    Map<TrackedPlayer, PlayerMention> spawns = new LinkedHashMap<>();
    for (int i = 0; i < round.events.size(); i++) {
      if (round.events.kind(i) == EventKinds.SPAWN) {
        PlayerMention spawn = candidate.mention(round.events.actor(i));
        if (spawn.person().isIdentified() && !coaches.contains(spawn.person())) {
          spawns.merge(
              spawn.person(), spawn, (earlier, later) -> later.doubtful() ? earlier : later);
        }
      }
    }
    return spawns.values();
  }
}
