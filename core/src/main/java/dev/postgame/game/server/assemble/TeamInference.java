package dev.postgame.game.server.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Roster;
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
    CandidateRound last = null;
    for (CandidateRound round : candidate.rounds) {
      follow(round, last != null && last.swapped != scoresChangedSides(last, round));
      last = round;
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

  /** A score never falls, so if one did and would not have with the sides exchanged, they were. */
  private static boolean scoresChangedSides(CandidateRound last, CandidateRound round) {
    int[] before = last.scores;
    int[] now = round.scores;
    return last.hasScores()
        && !last.annulled
        && (now[0] < before[0] || now[1] < before[1])
        && now[0] >= before[1]
        && now[1] >= before[0];
  }

  /** The scores decide only where no known player does. */
  private void follow(CandidateRound round, boolean swappedByScores) {
    Collection<PlayerMention> mentions = lastMentions(round);
    int votes = 0;
    for (PlayerMention mention : mentions) {
      Integer team = latestTeams.get(mention.person());
      if (team != null && !mention.doubtful()) {
        votes += team == mention.side() ? -1 : 1;
      }
    }
    round.swapped = votes == 0 ? swappedByScores : votes > 0;
    for (PlayerMention mention : mentions) {
      firstTeams.putIfAbsent(mention.person(), round.team(mention.side()));
      if (!mention.doubtful()) {
        latestTeams.put(mention.person(), round.team(mention.side()));
      }
    }
  }

  /**
   * Returns each player as last named at a spawn or a kill. Whoever acts on a side has spawned, so
   * spectators are not among them.
   */
  private Collection<PlayerMention> lastMentions(CandidateRound round) {
    Map<TrackedPlayer, PlayerMention> last = new LinkedHashMap<>();
    EventBatch events = round.events;
    boolean ended = false;
    for (int i = 0; i < events.size(); i++) {
      ended |= events.kind(i) == EventKinds.ROUND_END;
      // An inferred spawn is on the old side if the line that changed it is lost.
      if (events.kind(i) == EventKinds.SPAWN) {
        keep(last, events.actor(i));
      } else if (events.kind(i) == EventKinds.KILL && !ended) {
        keep(last, events.actor(i));
        keep(last, events.target(i));
      }
    }
    return last.values();
  }

  private void keep(Map<TrackedPlayer, PlayerMention> last, int number) {
    PlayerMention mention = number == Roster.NONE ? null : candidate.mention(number);
    if (mention != null
        && mention.plays()
        && mention.person().isIdentified()
        && !coaches.contains(mention.person())) {
      last.merge(mention.person(), mention, (earlier, later) -> later.doubtful() ? earlier : later);
    }
  }
}
