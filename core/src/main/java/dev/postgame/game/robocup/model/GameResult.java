package dev.postgame.game.robocup.model;

import dev.postgame.game.robocup.find.FoundFixture;
import dev.postgame.game.robocup.model.referee.GameState;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.read.TeamNames;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's outcome. Each list holds the goals of the first and the second team, or is empty.
 *
 * @param logged by the referee's log of a finished game
 * @param listed by the schedule
 */
public record GameResult(
    String first,
    String second,
    List<Integer> logged,
    List<Integer> shootout,
    List<Integer> listed) {
  /** Returns what is known without reading a log. */
  public static GameResult listed(FoundFixture fixture, TeamNames teams) {
    List<String> names = fixture.teams();
    return of(
        fixture,
        names.isEmpty() ? HomeAndAway.UNKNOWN : new HomeAndAway(names.get(0), names.get(1)),
        null,
        teams);
  }

  public static GameResult of(
      FoundFixture fixture, HomeAndAway sides, @Nullable RefereeLog log, TeamNames teams) {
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

  /** Reads a result back from the row that a report gives it. */
  public static List<Integer> parse(@Nullable String score) {
    return score == null
        ? List.of()
        : Stream.of(score.split(":", -1)).map(Integer::valueOf).toList();
  }

  public static @Nullable String shown(List<Integer> score) {
    return score.isEmpty() ? null : score.get(0) + ":" + score.get(1);
  }

  public List<Integer> score() {
    return logged.isEmpty() ? listed : logged;
  }

  /** People write down a game with a shoot-out with its goals or without them. */
  public boolean isListedWrongly() {
    boolean withShootout =
        !shootout.isEmpty()
            && listed.equals(
                List.of(logged.get(0) + shootout.get(0), logged.get(1) + shootout.get(1)));
    return !logged.isEmpty() && !listed.isEmpty() && !listed.equals(logged) && !withShootout;
  }
}
