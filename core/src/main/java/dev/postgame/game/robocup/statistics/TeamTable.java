package dev.postgame.game.robocup.statistics;

import dev.postgame.game.robocup.model.JoinedGame;
import dev.postgame.game.robocup.model.referee.GameSetup;
import dev.postgame.game.robocup.model.referee.PlayTime;
import dev.postgame.game.robocup.model.referee.RefereeAction;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.RefereeStep;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Total;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The teams' figures: the result, and all that the league's own analyzer counts. */
public final class TeamTable {
  static final Column SCORE =
      Column.of(
          "score",
          "Score",
          Type.COUNT,
          "The score that stands, without the shoot-out. Illegal communication resets it to 0.");
  static final Column SHOOTOUT_GOALS =
      Column.of("shootout_goals", "Shoot-out", Type.COUNT, "Goals in the penalty shoot-out.");

  public static final Column KNOWN_AS =
      Column.of(
              "known_as",
              "Known as",
              Type.TEXT,
              "The one name that all the team's spellings have in the totals.")
          .secondary();

  private static final Column GOALS =
      Column.of("goals", "Goals", Type.COUNT, "Goals given and not undone, without the shoot-out.");
  private static final Column TIMEOUTS =
      Column.of("timeouts", "Timeouts", Type.COUNT, "Timeouts taken.");
  private static final Column NUMBER = fact("number", "Number", "The team's number in its league.");
  private static final Column PLAYERS =
      fact("players_per_team", "Players", "How many players the competition allows.");
  private static final Column COUNTED =
      count(
          "goals_counted",
          "Goals counted",
          "Goals before any illegal communication: the official analyzer's figure.");
  private static final Column AGAINST =
      count("goals_against", "Goals against", "The opponent's counted goals.");
  private static final Column MESSAGES =
      count(
          "team_messages",
          "Team messages",
          "Messages between team mates that count against the budget.");
  private static final Column BYTES =
      count(
          "team_message_bytes",
          "Message bytes",
          "The size of the team's messages in ready, set and playing.");
  private static final Column ILLEGAL =
      Column.of(
              "illegal_communication",
              "Illegal communication",
              Type.FLAG,
              "Whether a message was too large or beyond the budget.")
          .secondary();
  private static final Column ACTIVE =
      time(
          "active_players_ms",
          "Active players",
          "Time in ready, set and playing, added over the players who were unpenalised and had been heard from.");
  private static final Column ACTIVE_WITH_STOPS =
      time(
          "active_players_with_stops_ms",
          "Active players, with stops",
          "The same with stopped play included, as in the official report on team messages.");
  private static final Column UNDER_WAY =
      time(
          "ready_set_playing_ms",
          "Ready, set, playing",
          "Time in those states, without stopped play and the shoot-out.");
  private static final Column PLAYING =
      time("playing_ms", "Playing", "Time in playing, without stopped play and the shoot-out.");

  private static final List<Column> USUAL =
      List.of(
          Columns.ID,
          Columns.NAME,
          SCORE,
          SHOOTOUT_GOALS,
          GOALS,
          TIMEOUTS,
          PlayerTable.PENALTIES,
          PlayerTable.FALLS,
          NUMBER,
          PLAYERS,
          COUNTED,
          AGAINST,
          ILLEGAL,
          MESSAGES,
          BYTES,
          ACTIVE,
          ACTIVE_WITH_STOPS,
          UNDER_WAY,
          PLAYING);

  private static final List<String> CALLS =
      List.of(
          "requestForPickUp",
          "illegalPosition",
          "motionInSet",
          "localGameStuck",
          "ballHolding",
          "pushing",
          "playingWithArmsHands",
          "leavingTheField");
  private static final List<String> SPL_CALLS =
      List.of("motionInStandby", "fallenInactive", "playerStance");
  private static final List<String> HSL_CALLS =
      List.of("motionInStop", "incapableRobot", "warn", "caution", "sendOff");
  private static final List<String> SPL_SET_PLAYS =
      List.of("kickIn", "goalKick", "cornerKick", "pushingFreeKick", "penaltyKick");
  private static final List<String> HSL_SET_PLAYS =
      List.of(
          "directFreeKick", "indirectFreeKick", "penaltyKick", "throwIn", "goalKick", "cornerKick");

  private final JoinedGame joined;
  private final List<Column> columns = new ArrayList<>(USUAL);
  private final Map<TeamSide, Row.Builder> rows = new EnumMap<>(TeamSide.class);
  private final List<RefereeStep> steps;

  private TeamTable(JoinedGame joined) {
    RefereeLog log = joined.log();
    this.joined = joined;
    this.steps =
        log == null
            ? List.of()
            : log.steps().stream().filter(step -> !step.before().isShootout()).toList();
    TeamSide.BOTH.forEach(
        side ->
            rows.put(
                side,
                Row.builder()
                    .set(Columns.ID, side.id())
                    .set(Columns.NAME, joined.sides().name(side))));
  }

  static void add(JoinedGame joined, ReportBuilder report) {
    TeamTable table = new TeamTable(joined);
    table.set(PlayerTable.FALLS, table::falls);
    RefereeLog log = joined.log();
    if (log != null) {
      table.addResult(log);
      table.addCalls(log.setup().league() == GameSetup.League.HSL);
      table.addTimes(log);
    }
    table.set(KNOWN_AS, side -> side.pick(joined.result().first(), joined.result().second()));
    report.teams(table.columns, table.rows.values().stream().map(Row.Builder::build).toList());
  }

  /** Returns the columns of every league. A report has those of its own. */
  static List<Column> allColumns() {
    Stream<Column> calls =
        Stream.of(CALLS, SPL_CALLS, HSL_CALLS).flatMap(List::stream).map(TeamTable::callColumn);
    Stream<Column> setPlays =
        Stream.of(SPL_SET_PLAYS, HSL_SET_PLAYS)
            .flatMap(List::stream)
            .distinct()
            .flatMap(setPlay -> Stream.of(forColumn(setPlay), againstColumn(setPlay)));
    return Stream.of(USUAL.stream(), calls, setPlays, Stream.of(KNOWN_AS))
        .flatMap(Function.identity())
        .toList();
  }

  private @Nullable Integer falls(TeamSide side) {
    return joined.players().stream()
        .filter(player -> player.jersey().side() == side && player.areFallsKnown())
        .map(player -> player.falls().size())
        .reduce(Integer::sum)
        .orElse(null);
  }

  private void addResult(RefereeLog log) {
    set(SCORE, side -> log.last().team(side).score());
    set(SHOOTOUT_GOALS, side -> log.last().team(side).shootoutGoals());
    set(
        GOALS,
        side ->
            Math.max(
                0, count(side, RefereeAction.GOAL) - count(side, RefereeAction.GOAL_TAKEN_BACK)));
    set(COUNTED, this::countedGoals);
    set(AGAINST, side -> countedGoals(side.opponent()));
    set(TIMEOUTS, side -> count(side, RefereeAction.TIMEOUT));
    set(PlayerTable.PENALTIES, side -> count(side, RefereeAction.PENALIZE));
    set(NUMBER, side -> log.setup().team(side).number());
    set(PLAYERS, side -> log.setup().playersPerTeam());
  }

  private long countedGoals(TeamSide side) {
    return Math.max(
        0,
        of(side, RefereeAction.GOAL)
                .filter(step -> !step.before().team(side).illegalCommunication())
                .count()
            - count(side, RefereeAction.GOAL_TAKEN_BACK));
  }

  /**
   * In the SPL, the calls "foul" and "penalty kick" are pushing that also gives the opponent a set
   * play.
   */
  private void addCalls(boolean hsl) {
    for (String call :
        Stream.concat(CALLS.stream(), (hsl ? HSL_CALLS : SPL_CALLS).stream()).toList()) {
      List<String> names =
          switch (call) {
            case "pushing" -> List.of(call, "foul", "penaltyKick");
            case "motionInStandby" -> List.of(call, "motionInInitial");
            default -> List.of(call);
          };
      set(callColumn(call), side -> count(side, RefereeAction.PENALIZE, names));
    }
    for (String setPlay : hsl ? HSL_SET_PLAYS : SPL_SET_PLAYS) {
      List<String> calls = setPlay.equals("pushingFreeKick") ? List.of("foul") : List.of(setPlay);
      Function<TeamSide, Long> awarded =
          side ->
              count(side, RefereeAction.SET_PLAY, List.of(setPlay))
                  + count(side.opponent(), RefereeAction.PENALIZE, calls);

      set(forColumn(setPlay), awarded::apply);
      set(againstColumn(setPlay), side -> awarded.apply(side.opponent()));
    }
  }

  private void addTimes(RefereeLog log) {
    PlayTime time = log.playTime();
    if (time != null) {
      set(ILLEGAL, side -> log.last().team(side).illegalCommunication());
      set(MESSAGES, side -> count(side, RefereeAction.TEAM_MESSAGE));
      set(BYTES, side -> time.team(side).messageBytes());
      set(ACTIVE, side -> time.team(side).activePlayersMs());
      set(ACTIVE_WITH_STOPS, side -> time.team(side).activePlayersWithStopsMs());
      set(UNDER_WAY, side -> time.readySetPlayingMs());
      set(PLAYING, side -> time.playingMs());
    }
  }

  private void set(Column column, Function<TeamSide, @Nullable Object> value) {
    if (!columns.contains(column)) {
      columns.add(column);
    }
    rows.forEach((side, row) -> row.set(column, value.apply(side)));
  }

  private Stream<RefereeStep> of(TeamSide side, String type) {
    return steps.stream().filter(step -> step.action().side() == side && step.action().is(type));
  }

  private long count(TeamSide side, String type) {
    return of(side, type).count();
  }

  private long count(TeamSide side, String type, List<String> details) {
    return of(side, type).filter(step -> details.contains(step.action().detail())).count();
  }

  private static Column count(String key, String label, String definition) {
    return Column.of(key, label, Type.COUNT, definition).secondary();
  }

  private static Column fact(String key, String label, String definition) {
    return count(key, label, definition).totalled(Total.Simple.NONE);
  }

  private static Column time(String key, String label, String definition) {
    return Column.of(key, label, Type.DURATION, definition).secondary();
  }

  private static Column callColumn(String call) {
    return count(CamelCase.snake(call), label(call), "Calls of this kind against the team.");
  }

  private static Column forColumn(String setPlay) {
    return count(
        CamelCase.snake(setPlay) + "_for",
        label(setPlay) + " for",
        "Set plays of this kind given to the team.");
  }

  private static Column againstColumn(String setPlay) {
    return count(
        CamelCase.snake(setPlay) + "_against",
        label(setPlay) + " against",
        "Set plays of this kind given to the opponent.");
  }

  private static String label(String word) {
    return CamelCase.capitalised(CamelCase.plain(word));
  }
}
