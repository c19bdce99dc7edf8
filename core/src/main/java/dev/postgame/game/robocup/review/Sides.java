package dev.postgame.game.robocup.review;

import dev.postgame.engine.ProblemLog;
import dev.postgame.game.robocup.archive.Fixture;
import dev.postgame.game.robocup.archive.TeamNames;
import dev.postgame.game.robocup.referee.Jersey;
import dev.postgame.game.robocup.referee.RefereeLog;
import dev.postgame.game.robocup.referee.Side;
import dev.postgame.input.Source;
import dev.postgame.input.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of a game's two teams. The referee's log decides which is at home. */
record Sides(String home, String away) {
  static final Sides UNKNOWN = new Sides("Home", "Away");

  static Sides of(Fixture fixture, @Nullable RefereeLog log, TeamNames teams, ProblemLog problems) {
    List<String> filed = fixture.teams();
    if (log == null) {
      return filed.isEmpty() ? UNKNOWN : new Sides(filed.get(0), filed.get(1));
    }
    String home = teams.of(log.setup(), Side.HOME);
    String away = teams.of(log.setup(), Side.AWAY);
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
    Sides sides =
        new Sides(
            name(log, Side.HOME, home, filed, problems),
            name(log, Side.AWAY, away, filed, problems));
    int agreed = agreement(log, filed, teams);
    if (!fixture.teams().isEmpty()
        && agreed < Stream.of(home, away).filter(Objects::nonNull).count()) {
      problems.warning(
          log.file().name(),
          0,
          "other-log",
          "the log is of "
              + Text.quote(sides.home + " vs " + sides.away)
              + ", and its folder of "
              + Text.quote(String.join(" vs ", filed))
              + ": it may be misfiled, or a spelling may need --team-aliases. The log's names are used");
    }
    return sides;
  }

  /** Returns how many of the log's teams are the ones named, in that order. */
  static int agreement(RefereeLog log, List<String> names, TeamNames teams) {
    return names.isEmpty()
        ? 0
        : (int)
            Side.BOTH.stream()
                .filter(
                    side ->
                        teams.same(
                            teams.of(log.setup(), side), side.pick(names.get(0), names.get(1))))
                .count();
  }

  /** The controller names its log {@code log_date_time_home_away}. */
  private static List<String> fromFileName(Source file) {
    List<String> words = List.of(file.stem().split("_", -1));
    return words.size() == 5 && words.get(0).equals("log") ? words.subList(3, 5) : List.of();
  }

  private static String name(
      RefereeLog log, Side side, @Nullable String listed, List<String> filed, ProblemLog problems) {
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
            + Text.quote(name));
    return name;
  }

  String name(Side side) {
    return side.pick(home, away);
  }

  /** The number comes first, so that it survives where a long name is cut short. */
  String name(Jersey jersey) {
    return "#" + (jersey.number() == 0 ? "?" : jersey.number()) + " " + name(jersey.side());
  }

  /** Returns the side that a team plays on; empty if it does not play, or plays itself. */
  Optional<Side> of(@Nullable String team, TeamNames teams) {
    List<Side> sides = Side.BOTH.stream().filter(side -> teams.same(name(side), team)).toList();
    return sides.size() == 1 ? Optional.of(sides.get(0)) : Optional.empty();
  }
}
