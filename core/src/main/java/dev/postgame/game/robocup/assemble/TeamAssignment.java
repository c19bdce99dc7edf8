package dev.postgame.game.robocup.assemble;

import dev.postgame.game.robocup.model.GameResult;
import dev.postgame.game.robocup.model.HomeAndAway;
import dev.postgame.game.robocup.model.archive.Fixture;
import dev.postgame.game.robocup.model.archive.ScheduleRow;
import dev.postgame.game.robocup.model.referee.GameState;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.input.InputFile;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which team is at home and which away, and turns a listed score to match. */
public final class TeamAssignment {
  private TeamAssignment() {}

  /** Returns what is known without reading a log. */
  public static GameResult listedResult(Fixture fixture, TeamNames teams) {
    List<String> names = fixture.teams();
    return result(
        fixture,
        names.isEmpty() ? HomeAndAway.UNKNOWN : new HomeAndAway(names.get(0), names.get(1)),
        null,
        teams);
  }

  public static GameResult result(
      Fixture fixture, HomeAndAway sides, @Nullable RefereeLog log, TeamNames teams) {
    ScheduleRow listing = fixture.listing();
    List<Integer> listed = listing == null ? List.of() : listing.score();
    if (listing != null
        && !listed.isEmpty()
        && !teams.same(listing.teams().get(0), sides.home())
        && (teams.same(listing.teams().get(0), sides.away())
            || teams.same(listing.teams().get(1), sides.home()))) {
      listed = List.of(listed.get(1), listed.get(0));
    }
    GameState last = log != null && log.isFinished() ? log.last() : null;
    return new GameResult(
        teams.name(sides.home()),
        teams.name(sides.away()),
        last == null ? List.of() : List.of(last.home().score(), last.away().score()),
        last == null || !last.isShootout()
            ? List.of()
            : List.of(last.home().shootoutGoals(), last.away().shootoutGoals()),
        listed);
  }

  /** Returns the side that a team plays on; empty if it does not play, or plays itself. */
  public static Optional<TeamSide> sideOf(
      HomeAndAway names, @Nullable String team, TeamNames teams) {
    List<TeamSide> sides =
        TeamSide.BOTH.stream().filter(side -> teams.same(names.name(side), team)).toList();
    return sides.size() == 1 ? Optional.of(sides.get(0)) : Optional.empty();
  }

  public static HomeAndAway sides(
      Fixture fixture, @Nullable RefereeLog log, TeamNames teams, ProblemLog problems) {
    List<String> filed = fixture.teams();
    if (log == null) {
      return filed.isEmpty() ? HomeAndAway.UNKNOWN : new HomeAndAway(filed.get(0), filed.get(1));
    }
    String home = teams.of(log.setup(), TeamSide.HOME);
    String away = teams.of(log.setup(), TeamSide.AWAY);
    if (filed.isEmpty()) {
      filed = fromFileName(log.file());
    } else if (agreement(log, List.of(filed.get(1), filed.get(0)), teams)
        > agreement(log, filed, teams)) {
      filed = List.of(filed.get(1), filed.get(0));
      problems.note(
          log.file().name(),
          0,
          "inferred",
          "the folder names the teams in the other order than the referee's log, which decides who is at home");
    }
    HomeAndAway sides =
        new HomeAndAway(
            name(log, TeamSide.HOME, home, filed, problems),
            name(log, TeamSide.AWAY, away, filed, problems));
    int agreed = agreement(log, filed, teams);
    if (!fixture.teams().isEmpty()
        && agreed < Stream.of(home, away).filter(Objects::nonNull).count()) {
      problems.warning(
          log.file().name(),
          0,
          "other-log",
          "the log is of "
              + Problem.quote(sides.home() + " vs " + sides.away())
              + ", and its folder of "
              + Problem.quote(String.join(" vs ", filed))
              + ": it may be misfiled, or a spelling may need --team-aliases. The log's names are used");
    }
    return sides;
  }

  /** Returns how many of the log's teams are the ones named, in that order. */
  public static int agreement(RefereeLog log, List<String> names, TeamNames teams) {
    return names.isEmpty()
        ? 0
        : (int)
            TeamSide.BOTH.stream()
                .filter(
                    side ->
                        teams.same(
                            teams.of(log.setup(), side), side.pick(names.get(0), names.get(1))))
                .count();
  }

  /** The controller names its log {@code log_date_time_home_away}. */
  private static List<String> fromFileName(InputFile file) {
    List<String> words = List.of(file.stem().split("_", -1));
    return words.size() == 5 && words.get(0).equals("log") ? words.subList(3, 5) : List.of();
  }

  private static String name(
      RefereeLog log,
      TeamSide side,
      @Nullable String listed,
      List<String> filed,
      ProblemLog problems) {
    if (listed != null) {
      return listed;
    }
    Integer number = log.setup().team(side).number();
    String name = filed.isEmpty() ? "Team " + number : side.pick(filed.get(0), filed.get(1));
    problems.note(
        log.file().name(),
        0,
        "unknown-team",
        "team number "
            + number
            + " is not in Postgame's list for this league; it is shown as "
            + Problem.quote(name));
    return name;
  }
}
