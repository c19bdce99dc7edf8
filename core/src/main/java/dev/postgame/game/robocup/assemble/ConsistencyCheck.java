package dev.postgame.game.robocup.assemble;

import dev.postgame.game.robocup.model.GameResult;
import dev.postgame.game.robocup.model.JerseyHistory;
import dev.postgame.game.robocup.model.JoinedGame;
import dev.postgame.game.robocup.model.archive.Fixture;
import dev.postgame.game.robocup.model.archive.GamePart;
import dev.postgame.game.robocup.model.archive.ScheduleRow;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.PlayPeriod;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.TimeRange;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.model.Times;
import dev.postgame.spi.ProblemLog;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says what a game's folders lack, and where its sources disagree, once the logs are read. */
public record ConsistencyCheck(JoinedGame joined, LogAligner aligner, ProblemLog problems) {
  private static final int WIDEST_ZONE_HOURS = 14;

  /** Other teams' games need no logs. */
  public void check(boolean ownGame) {
    Fixture fixture = joined.fixture();
    if (fixture.isSeenWhole()) {
      checkParts(fixture);
    }
    List<GamePart> walked = fixture.parts().stream().filter(GamePart::isWalked).toList();
    if (!walked.isEmpty() && (ownGame || !joined.robots().isEmpty())) {
      checkLogs(walked);
    }
    checkDay(fixture);
    checkScore(fixture.listing(), joined.result());
    joined.players().forEach(this::checkMessages);
    checkBodies();
  }

  private void checkParts(Fixture fixture) {
    if (fixture.isTest()) {
      return;
    }
    RefereeLog log = joined.log();
    List<String> played = aligner.periods().stream().map(PlayPeriod::label).toList();
    Set<String> needed = new LinkedHashSet<>(List.of("half1"));
    // A lead of ten goals can end a game in its first half.
    if (log == null || !log.isFinished() || played.contains("half2")) {
      needed.add("half2");
    }
    fixture.parts().stream()
        .map(GamePart::name)
        .filter(name -> name.timeouts() > 0)
        .forEach(name -> needed.add(PlayPeriod.label(name.half(), name.timeouts() - 1)));
    Set<String> filed =
        fixture.parts().stream().map(part -> part.name().period()).collect(Collectors.toSet());
    String folder = fixture.parts().get(0).shownAs();
    needed.stream()
        .filter(part -> !filed.contains(part))
        .forEach(
            part ->
                problems.warning(folder, 0, "missing-half", "the game has no folder for " + part));
    for (String part : played) {
      if (!filed.contains(part) && !needed.contains(part)) {
        String what =
            part.startsWith("half3") || part.startsWith("half4")
                ? "an extra half"
                : part.equals(PlayPeriod.SHOOTOUT) ? "a shoot-out" : "play after a timeout";
        problems.add(
            new Problem(
                folder,
                null,
                part.matches("half[12].*") ? Severity.WARNING : Severity.NOTE,
                "missing-half",
                "the referee's log has " + what + " (" + part + "), for which there is no folder"));
      }
    }
  }

  private void checkLogs(List<GamePart> parts) {
    Severity severity = joined.fixture().isTest() ? Severity.NOTE : Severity.WARNING;
    String folder = parts.get(0).shownAs();
    if (joined.fixture().refereeLogs().isEmpty()) {
      problems.add(
          new Problem(
              folder,
              null,
              severity,
              "missing-log",
              "the game has no referee's log in gc_logs, so its score and calls are unknown"));
    }
    if (joined.robots().isEmpty()) {
      problems.add(
          new Problem(
              folder, null, severity, "missing-log", "the game has no robot logs in game_logs"));
      return;
    }
    for (GamePart part : parts) {
      Set<Jersey> missing = expectedIn(part);
      joined.robots().stream()
          .filter(robot -> robot.recording().part().equals(part))
          .map(AlignedRecording::jersey)
          .forEach(missing::remove);
      if (!missing.isEmpty()) {
        String numbers =
            missing.stream().map(jersey -> "" + jersey.number()).collect(Collectors.joining(", "));
        String why =
            isHeard(part)
                ? "which the referee heard from in this part"
                : "which the game's other parts have";
        problems.add(
            new Problem(
                part.shownAs(),
                null,
                severity,
                "missing-robot",
                "there is no folder in game_logs for "
                    + (missing.size() == 1 ? "player " : "players ")
                    + numbers
                    + ", "
                    + why));
      }
    }
  }

  private boolean isHeard(GamePart part) {
    RefereeLog log = joined.log();
    return log != null && !log.statuses().isEmpty() && aligner.window(part) != null;
  }

  private Set<Jersey> expectedIn(GamePart part) {
    Set<Jersey> logged =
        joined.robots().stream()
            .map(AlignedRecording::jersey)
            .collect(Collectors.toCollection(TreeSet::new));
    TimeRange window = aligner.window(part);
    if (window == null || !isHeard(part)) {
      logged.removeIf(jersey -> jersey.number() == 0 || part.name().shootout());
      return logged;
    }
    return joined.players().stream()
        .filter(
            player -> logged.stream().anyMatch(jersey -> jersey.side() == player.jersey().side()))
        .filter(
            player ->
                JerseyHistory.length(player.onPitch(), window)
                        > JerseyHistory.length(player.silences(), window)
                    && player.statuses().stream().anyMatch(status -> window.contains(status.t())))
        .map(player -> player.jersey())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private void checkDay(Fixture fixture) {
    RefereeLog log = joined.log();
    LocalDateTime opened = log == null ? null : log.setup().openedLocally();
    LocalDate date = fixture.date();
    LocalTime time = fixture.time();
    if (log != null
        && opened != null
        && date != null
        && time != null
        && Duration.between(date.atTime(time), opened).abs().toHours() > WIDEST_ZONE_HOURS) {
      problems.warning(
          log.file().name(),
          0,
          "other-log",
          "the log was opened on "
              + opened.toLocalDate()
              + " and its folder is of "
              + date
              + ": it may be misfiled, or the controller's clock was wrong");
    }
  }

  private void checkScore(@Nullable ScheduleRow listing, GameResult result) {
    if (listing != null && result.isListedWrongly()) {
      String shootout =
          result.shootout().isEmpty()
              ? ""
              : " and " + GameResult.shown(result.shootout()) + " in the shoot-out";
      problems.warning(
          listing.file().name(),
          listing.line(),
          "score-mismatch",
          "the schedule gives "
              + Problem.quote(result.first() + " vs " + result.second())
              + " as "
              + GameResult.shown(result.listed())
              + ", but the referee's log has "
              + GameResult.shown(result.logged())
              + shootout
              + "; the log's score is used");
    }
  }

  private void checkMessages(JerseyHistory player) {
    RefereeLog log = joined.log();
    if (log == null || player.statuses().isEmpty()) {
      return;
    }
    String id = player.jersey().id();
    if (player.statuses().stream().allMatch(status -> status.pose() == null)) {
      problems.note(
          log.file().name(),
          player.statuses().get(0).line(),
          "no-pose",
          id + " sends only the default pose 0/0/0, so its messages give no positions");
    }
    player.silences().stream()
        .max(Comparator.comparingLong(spell -> spell.stretch().length()))
        .filter(spell -> spell.stretch().length() >= JerseyHistory.NOTABLE_SILENCE_MS)
        .ifPresent(
            spell ->
                problems.note(
                    log.file().name(),
                    spell.line(),
                    "robot-silent",
                    id
                        + " is silent for "
                        + Times.clock(spell.stretch().length())
                        + " from "
                        + Times.clock(spell.stretch().from())
                        + ", while it is meant to be on the pitch"));
  }

  private void checkBodies() {
    Map<String, String> serials = new HashMap<>();
    Set<String> noted = new HashSet<>();
    for (AlignedRecording robot : joined.robots()) {
      String body = robot.recording().body();
      String serial = robot.recording().info().bodySerial();
      if (body != null
          && serial != null
          && !serials.computeIfAbsent(body, unused -> serial).equals(serial)
          && noted.add(body)) {
        problems.note(
            robot.recording().files().folder(),
            0,
            "shared-body",
            "two bodies with different serials have the nickname "
                + Problem.quote(body)
                + "; they are counted as two robots");
      }
    }
  }
}
