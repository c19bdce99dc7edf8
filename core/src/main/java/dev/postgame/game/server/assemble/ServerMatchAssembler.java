package dev.postgame.game.server.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.model.GameScoreboard;
import dev.postgame.game.server.model.LogFiles;
import dev.postgame.game.server.model.ServerEvents;
import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.model.ServerMatch;
import dev.postgame.game.server.model.ServerSettings;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.game.server.read.LeftOutEvents;
import dev.postgame.game.server.read.ScoreboardBuilder;
import dev.postgame.game.server.read.TrackedPlayer;
import dev.postgame.model.Arena;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.Settings;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes a match of a candidate, with players for its mentions and teams for its sides. */
public final class ServerMatchAssembler {
  private final CandidateMatch candidate;
  private final SideNames sides;
  private final LogFiles files;
  private final List<ServerMatch.Team> teams;
  private final List<ServerMatch.Player> players;
  private final PerPlayer<Integer> playersByMention;
  private final Set<TrackedPlayer> unidentified;
  private final Set<String> abandonedAnchors;
  private final int[] currentTeams;
  private final MatchScore score;
  private final LeftOutEvents leftOut = new LeftOutEvents();
  private final EventBatch assembled;
  private long lastTime;
  private long lastLine;
  private long read;

  /**
   * Takes the players' names at once. Later lines can change nothing else of the candidate, so the
   * rest may run on another thread.
   */
  public ServerMatchAssembler(CandidateMatch candidate, SideNames sides, LogFiles files) {
    TeamInference inference = new TeamInference(candidate);
    this.candidate = candidate;
    this.sides = sides;
    this.files = files;
    this.teams = inference.teams(sides);
    this.abandonedAnchors =
        candidate.abandoned.stream()
            .flatMap(start -> new ServerMatchAssembler(start, sides, files).anchors().stream())
            .collect(Collectors.toSet());
    this.score = new MatchScore(candidate);
    this.unidentified =
        candidate.people().filter(person -> !person.isIdentified()).collect(Collectors.toSet());
    Map<TrackedPlayer, Integer> numbers = new HashMap<>();
    inference.players().keySet().forEach(person -> numbers.put(person, numbers.size()));
    this.players =
        inference.players().entrySet().stream()
            .map(
                first ->
                    new ServerMatch.Player(
                        first.getKey().id, first.getKey().name, first.getValue()))
            .toList();
    this.playersByMention =
        new PerPlayer<>(
            mention -> numbers.getOrDefault(candidate.mention(mention).person(), Roster.NONE));
    this.currentTeams = players.stream().mapToInt(ServerMatch.Player::team).toArray();
    this.assembled =
        new EventBatch(
            candidate.rounds.stream().mapToInt(round -> round.events.size() + 2).sum()
                + players.size());
  }

  public ServerMatch assemble(String id, Settings settings) {
    for (CandidateRound round : candidate.rounds) {
      if (round.annulled) {
        leftOut.add(LeftOutEvents.Reason.ANNULLED, round);
      }
      for (int i = 0; i < round.events.size(); i++) {
        if (!isAmongPlayers(round.events, i)) {
          leaveOut(round, i);
        } else if (round.annulled) {
          keepDamage(round, i);
        } else {
          addEvent(round, i);
        }
      }
    }
    if (candidate.isOver()) {
      add(candidate.clock.now(), EventKinds.MATCH_END, candidate.overAt);
    }
    leftOut.moveTo(candidate.problems, files);
    if (candidate.resumedAt > 0) {
      files.note(
          candidate.problems,
          candidate.resumedAt,
          "resumed",
          "the match goes on here from a backup, after a restart");
    }
    Arena arena = settings.get(ServerSettings.MAP_BOUNDS).orElse(MapBounds.around(candidate));
    return new ServerMatch(
        new MatchStart(id, Instant.ofEpochMilli(candidate.clock.startedAt()), candidate.map, arena),
        files,
        new MatchIdentity(anchors(), MatchIdentity.Proof.NONE, abandonedAnchors),
        teams,
        players,
        new ServerEvents(assembled),
        candidate.loggedKinds(),
        scoreboards(),
        score.checkWinner(sides, files, lastLine),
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

  /**
   * The start stays the same however the log grows, and the end when its earlier files are found.
   */
  private Set<String> anchors() {
    long start = candidate.clock.startedAt();
    CandidateRound first = candidate.rounds.get(0);
    Set<String> anchors = new LinkedHashSet<>();
    anchors.add(start + describe(first, true, Integer.MAX_VALUE));
    String opening = describe(first, false, 1);
    if (candidate.surelyLive && !opening.isEmpty()) {
      // It is reported even before its first round is over.
      anchors.add(start + " opens" + opening);
    }
    String lastFights = describe(candidate.round(), false, Integer.MAX_VALUE);
    if (candidate.isOver() && !lastFights.isEmpty()) {
      anchors.add(candidate.clock.wallTime() + " ends" + lastFights);
    }
    return anchors;
  }

  /** Describes so many hits and kills at most, until the round is decided. */
  private String describe(CandidateRound round, boolean withSpawns, int most) {
    EventBatch events = round.events;
    StringBuilder text = new StringBuilder();
    int fights = 0;
    for (int i = 0;
        i < events.size() && events.kind(i) != EventKinds.ROUND_END && fights < most;
        i++) {
      boolean fight = events.kind(i) == EventKinds.HIT || events.kind(i) == EventKinds.KILL;
      if (fight && isAmongPlayers(events, i)) {
        fights++;
        text.append(' ')
            .append(id(events.target(i)))
            .append(events.weapon(i))
            .append(Double.doubleToLongBits(events.amount(i)));
      } else if (withSpawns && events.kind(i) == EventKinds.SPAWN && isAmongPlayers(events, i)) {
        text.append(' ').append(id(events.actor(i)));
      }
    }
    return text.toString();
  }

  private String id(int mention) {
    return players.get(playersByMention.get(mention)).id();
  }

  /** Returns the one that opens each round that stands, and any that follows the last round. */
  private Map<Integer, GameScoreboard> scoreboards() {
    List<Long> lines = new ArrayList<>();
    candidate.standing.forEach(round -> lines.add(round.events.line(0)));
    if (candidate.scoreboards.higherKey(candidate.round().events.line(0)) != null) {
      lines.add(candidate.scoreboards.lastKey());
    }
    Map<Integer, GameScoreboard> scoreboards = new HashMap<>();
    for (int before = 0; before < lines.size(); before++) {
      ScoreboardBuilder rows = candidate.scoreboards.get(lines.get(before));
      if (rows != null) {
        scoreboards.put(before, rows.build(lines.get(before)));
      }
    }
    return Map.copyOf(scoreboards);
  }

  private boolean isAmongPlayers(EventBatch events, int i) {
    return isPlayerOrNobody(events.actor(i)) && isPlayerOrNobody(events.target(i));
  }

  private boolean isPlayerOrNobody(int mention) {
    return mention == Roster.NONE || playersByMention.get(mention) != Roster.NONE;
  }

  private void leaveOut(CandidateRound round, int i) {
    EventBatch events = round.events;
    if (round.annulled || events.is(i, EventBatch.INFERRED) || events.kind(i) == EventKinds.LEAVE) {
      return;
    }
    boolean unknown =
        IntStream.of(events.actor(i), events.target(i))
            .anyMatch(
                mention ->
                    mention != Roster.NONE
                        && unidentified.contains(candidate.mention(mention).person()));
    leftOut.add(
        unknown ? LeftOutEvents.Reason.NO_ACCOUNT : LeftOutEvents.Reason.NOT_PLAYING,
        events.kind(i),
        events.line(i));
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
    int[] points = score.points(round);
    EventBatch end = add(time, EventKinds.ROUND_END, line).copy(round.events, i);
    if (round.winner != SideNames.NONE) {
      end.forTeam(round.team(round.winner))
          .of(points[round.winner])
          .put("side", sides.names().get(round.winner));
    }
    for (int side = 0; side < 2; side++) {
      if (side != round.winner && points[side] > 0) {
        add(time, ServerKinds.SCORE, line).forTeam(round.team(side)).of(points[side]);
      }
    }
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
    if (team != Roster.NONE
        && !candidate.mention(mention).doubtful()
        && team != currentTeams[player]) {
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
      throw InputException.limit(
          files.name(line), LogFiles.line(line), "the match lasts more than a year");
    }
    lastTime = time;
    lastLine = line;
    read++;
    return assembled.add(time, kind, 0, line);
  }
}
