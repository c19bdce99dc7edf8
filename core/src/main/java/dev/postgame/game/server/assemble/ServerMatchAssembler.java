package dev.postgame.game.server.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.model.GameScoreboard;
import dev.postgame.game.server.model.ServerEvents;
import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.model.ServerMatch;
import dev.postgame.game.server.model.ServerSettings;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.model.Arena;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.Settings;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Makes a match of a candidate, with players for its mentions and teams for its sides. */
public final class ServerMatchAssembler {
  private final CandidateMatch candidate;
  private final SideNames sides;
  private final String file;
  private final List<ServerMatch.Team> teams;
  private final List<ServerMatch.Player> players;
  private final PerPlayer<Integer> playersByMention;
  private final int[] currentTeams;
  private final int[] scores = new int[2];
  private final EventBatch assembled;
  private long lastTime;
  private long lastLine;
  private long read;

  /**
   * Takes the players' names at once. Later lines can change nothing else of the candidate, so the
   * rest may run on another thread.
   */
  public ServerMatchAssembler(CandidateMatch candidate, SideNames sides, String file) {
    TeamInference inference = new TeamInference(candidate);
    this.candidate = candidate;
    this.sides = sides;
    this.file = file;
    this.teams = inference.teams(sides);
    this.players = inference.players();
    Map<String, Integer> numbers = new HashMap<>();
    players.forEach(player -> numbers.put(player.id(), numbers.size()));
    this.playersByMention =
        new PerPlayer<>(
            mention -> numbers.getOrDefault(candidate.mention(mention).person().id, Roster.NONE));
    this.currentTeams = players.stream().mapToInt(ServerMatch.Player::team).toArray();
    this.assembled =
        new EventBatch(
            candidate.rounds.stream().mapToInt(round -> round.events.size() + 2).sum()
                + players.size());
  }

  public ServerMatch assemble(String id, Settings settings) {
    for (CandidateRound round : candidate.rounds) {
      for (int i = 0; i < round.events.size(); i++) {
        if (round.annulled) {
          keepDamage(round, i);
        } else {
          addEvent(round, i);
        }
      }
    }
    if (candidate.isOver()) {
      add(candidate.clock.now(), EventKinds.MATCH_END, candidate.overAt);
    }
    NavigableMap<Long, GameScoreboard> scoreboards = new TreeMap<>();
    candidate.scoreboards.forEach((line, rows) -> scoreboards.put(line, rows.build()));
    Arena arena = settings.get(ServerSettings.MAP_BOUNDS).orElse(MapBounds.around(candidate));
    return new ServerMatch(
        new MatchStart(id, Instant.ofEpochMilli(candidate.clock.startedAt()), candidate.map, arena),
        file,
        anchor(),
        teams,
        players,
        new ServerEvents(assembled),
        candidate.loggedKinds(),
        Collections.unmodifiableNavigableMap(scoreboards),
        extent());
  }

  /** A jump after the last event changed nothing: an empty server sleeps. */
  private ServerMatch.Extent extent() {
    return new ServerMatch.Extent(
        candidate.firstLine,
        lastLine,
        lastTime,
        read,
        candidate.completedRounds(),
        candidate.isPartial(),
        candidate.isOver(),
        candidate.clock.pausedMs(),
        candidate.clock.jumps().stream().filter(jump -> jump.line() <= lastLine).toList(),
        candidate.rounds.stream()
            .filter(round -> round.annulled && round.ended)
            .map(round -> new ServerMatch.AnnulledRound(round.number, round.events.line(0)))
            .toList());
  }

  /** The start, and the first round's players and fights, stay the same however the log grows. */
  private String anchor() {
    EventBatch first = candidate.rounds.get(0).events;
    StringBuilder anchor = new StringBuilder().append(candidate.clock.startedAt());
    for (int i = 0; i < first.size() && first.kind(i) != EventKinds.ROUND_END; i++) {
      if (first.kind(i) == EventKinds.SPAWN) {
        anchor.append(' ').append(candidate.mention(first.actor(i)).person().id);
      } else if (first.kind(i) == EventKinds.HIT || first.kind(i) == EventKinds.KILL) {
        anchor
            .append(' ')
            .append(candidate.mention(first.target(i)).person().id)
            .append(first.weapon(i))
            .append(Double.doubleToLongBits(first.amount(i)));
      }
    }
    return anchor.toString();
  }

  private void addEvent(CandidateRound round, int i) {
    EventBatch events = round.events;
    if (events.kind(i) == EventKinds.ROUND_END) {
      endRound(round, i);
      return;
    }
    int actor = player(round, i, events.actor(i));
    int target = player(round, i, events.target(i));
    add(events.time(i), events.kind(i), events.line(i))
        .copy(events, i)
        .by(actor)
        .on(target)
        .forTeam(round.team(events.team(i)));
  }

  private void endRound(CandidateRound round, int i) {
    long time = round.events.time(i);
    long line = round.events.line(i);
    EventBatch end = add(time, EventKinds.ROUND_END, line).copy(round.events, i);
    if (round.winner != SideNames.NONE) {
      end.forTeam(round.team(round.winner))
          .of(points(round, round.winner))
          .put("side", sides.names().get(round.winner));
    }
    for (int side = 0; side < 2; side++) {
      int points = side == round.winner ? 0 : points(round, side);
      if (points > 0) {
        add(time, ServerKinds.SCORE, line).forTeam(round.team(side)).of(points);
      }
    }
  }

  /**
   * Brings a side's score up to what the game announced: a won round may be worth nothing, or
   * several captures.
   */
  private int points(CandidateRound round, int side) {
    int team = round.team(side);
    int usual = side == round.winner ? 1 : 0;
    int points = round.scores[side] < 0 ? usual : Math.max(0, round.scores[side] - scores[team]);
    scores[team] += points;
    return points;
  }

  /** A restored backup takes back all of a round but the damage done in it. */
  private void keepDamage(CandidateRound round, int i) {
    EventBatch events = round.events;
    if (events.attribute(i, "health_lost") instanceof Integer lost
        && candidate.mention(events.actor(i)).opposes(candidate.mention(events.target(i)))) {
      assembled
          .add(events.time(i), ServerKinds.ANNULLED_HIT, 0, events.line(i))
          .by(playersByMention.get(events.actor(i)))
          .on(playersByMention.get(events.target(i)))
          .of(lost)
          .with(events.weapon(i));
      lastTime = events.time(i);
    }
  }

  /** Returns a mention's player, whom it first moves to the other team if they are on its side. */
  private int player(CandidateRound round, int i, int mention) {
    if (mention == Roster.NONE) {
      return Roster.NONE;
    }
    int player = playersByMention.get(mention);
    int team = round.team(candidate.mention(mention).side());
    if (team != Roster.NONE && team != currentTeams[player]) {
      currentTeams[player] = team;
      add(round.events.time(i), EventKinds.JOIN, round.events.line(i))
          .by(player)
          .forTeam(team)
          .flagged(EventBatch.INFERRED);
    }
    return player;
  }

  private EventBatch add(long time, int kind, long line) {
    if (time > Limits.MATCH_MS) {
      throw InputException.limit(file, line, "the match lasts more than a year");
    }
    lastTime = time;
    lastLine = line;
    read++;
    return assembled.add(time, kind, 0, line);
  }
}
