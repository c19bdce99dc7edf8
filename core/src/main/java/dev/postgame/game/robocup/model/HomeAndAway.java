package dev.postgame.game.robocup.model;

import dev.postgame.engine.ProblemLog;
import dev.postgame.game.robocup.find.FoundFixture;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.input.InputFile;
import dev.postgame.input.TextDecoder;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of a game's two teams. The referee's log decides which is at home. */
public record HomeAndAway(String home, String away) {
  public static final HomeAndAway UNKNOWN = new HomeAndAway("Home", "Away");

  public static HomeAndAway of(
      FoundFixture fixture, @Nullable RefereeLog log, TeamNames teams, ProblemLog problems) {
    List<String> filed = fixture.teams();
    if (log == null) {
      return filed.isEmpty() ? UNKNOWN : new HomeAndAway(filed.get(0), filed.get(1));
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
              + TextDecoder.quote(sides.home + " vs " + sides.away)
              + ", and its folder of "
              + TextDecoder.quote(String.join(" vs ", filed))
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
            + TextDecoder.quote(name));
    return name;
  }

  public String name(TeamSide side) {
    return side.pick(home, away);
  }

  /** The number comes first, so that it survives where a long name is cut short. */
  public String name(Jersey jersey) {
    return "#" + (jersey.number() == 0 ? "?" : jersey.number()) + " " + name(jersey.side());
  }

  /** Returns the side that a team plays on; empty if it does not play, or plays itself. */
  public Optional<TeamSide> of(@Nullable String team, TeamNames teams) {
    List<TeamSide> sides =
        TeamSide.BOTH.stream().filter(side -> teams.same(name(side), team)).toList();
    return sides.size() == 1 ? Optional.of(sides.get(0)) : Optional.empty();
  }
}
