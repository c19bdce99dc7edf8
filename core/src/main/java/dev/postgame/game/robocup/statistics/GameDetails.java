package dev.postgame.game.robocup.statistics;

import dev.postgame.engine.OpenMatch;
import dev.postgame.game.robocup.model.JoinedGame;
import dev.postgame.game.robocup.model.archive.ArchiveComment;
import dev.postgame.game.robocup.model.archive.Fixture;
import dev.postgame.game.robocup.model.archive.PartName;
import dev.postgame.game.robocup.model.archive.VideoFile;
import dev.postgame.game.robocup.model.referee.PlayPeriod;
import dev.postgame.game.robocup.model.referee.RefereeAction;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.RefereeStep;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.MatchIdentity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds to a report what needs no pass over the events: details, identity, and the archive's tables.
 */
record GameDetails(JoinedGame joined, OpenMatch match) {
  private static final Column TIME = Column.of("t", "Time", Type.TIME, "When it was entered.");
  private static final Column ACTION =
      ArchiveTables.text("action", "Action", "What the referee entered and took back.");
  private static final Column TEAM = Column.of("team", "Team", Type.TEAM, "The team concerned.");
  private static final Column JERSEY =
      Column.of("jersey", "Jersey", Type.COUNT, "The player concerned.")
          .totalled(Total.Simple.NONE);

  static final Table UNDONE =
      Table.of(
          "undone",
          "Undone by the referee",
          "Decisions for or against a team that were taken back, and count nowhere.",
          List.of(TIME, ACTION, TEAM, JERSEY));

  void add() {
    Fixture fixture = joined.fixture();
    RefereeLog log = joined.log();
    addDetails(fixture, log);
    addExtent(log);
    identify(fixture, log);
    List<ArchiveComment> comments =
        Stream.concat(
                joined.eventComments().stream().filter(comment -> comment.level().equals("event")),
                fixture.comments().stream())
            .toList();
    comments.forEach(comment -> match.file(comment.file()));
    Optional.ofNullable(fixture.listing()).ifPresent(listing -> match.file(listing.file().name()));
    Stream.of(
            RobotTable.of(joined),
            ArchiveTables.videos(
                fixture.videos().stream().map(video -> row(video, log)).toList(), false),
            ArchiveTables.comments(
                comments.stream().map(comment -> ArchiveTables.row(comment).build()).toList(),
                false),
            ArchiveTables.schedule(
                fixture.event() == null
                    ? List.of()
                    : List.of(ArchiveTables.row(fixture, joined.result())),
                false),
            UNDONE.withRows(
                log == null
                    ? List.of()
                    : log.undone().stream()
                        .filter(step -> step.action().side() != null)
                        .map(GameDetails::row)
                        .toList()))
        .filter(table -> !table.rows().isEmpty())
        .forEach(match.report()::table);
  }

  /** Only a camera of the field's own is known to follow the referee. */
  private static Row row(VideoFile video, @Nullable RefereeLog log) {
    Row.Builder row = ArchiveTables.row(video);
    String camera = video.camera();
    if (log != null && camera != null && camera.matches("(?i)(GoPro|PiCam).*")) {
      PlayPeriod.of(log).stream()
          .filter(period -> period.label().equals(video.part()))
          .findFirst()
          .map(period -> period.underWay(log))
          .ifPresent(
              filmed ->
                  row.set(ArchiveTables.VIDEO_START, filmed.from())
                      .set(ArchiveTables.VIDEO_END, filmed.to()));
    }
    return row.build();
  }

  private static Row row(RefereeStep step) {
    RefereeAction action = step.action();
    TeamSide side = action.side();
    return Row.builder()
        .set(TIME, step.t())
        .set(
            ACTION,
            CamelCase.plain(action.type())
                + (action.detail().isEmpty() ? "" : ": " + CamelCase.plain(action.detail())))
        .set(TEAM, side == null ? null : side.id())
        .set(JERSEY, action.player() == 0 ? null : action.player())
        .build();
  }

  private void addDetails(Fixture fixture, @Nullable RefereeLog log) {
    ReportBuilder report = match.report();
    report.detail("event", "Event", fixture.event());
    report.detail("date", "Date", Objects.toString(fixture.date(), null));
    report.detail("time", "Local time", Objects.toString(fixture.time(), null));
    report.detail(
        "parts",
        "Parts",
        fixture.parts().stream()
            .filter(part -> !part.name().stem().isEmpty())
            .map(part -> part.name().label())
            .toList());
    report.detail("test", "Practice game", fixture.isTest());
    report.detail("field", "Field", fixture.field());
    report.detail("league", "League", log == null ? null : log.setup().league().name());
    report.detail("competition", "Competition", log == null ? null : log.setup().competition());
  }

  private void addExtent(@Nullable RefereeLog log) {
    ReportBuilder report = match.report();
    List<Long> ends = new ArrayList<>();
    for (AlignedRecording robot : joined.robots()) {
      for (RobotLog each : robot.recording().logs()) {
        ends.add(Math.max(0, each.lastTime() + robot.shift()));
        report.read(each.frames());
      }
    }
    if (log != null) {
      ends.add(log.endMs());
      report.read(log.read());
      log.skipped().forEach(report.problems()::countSkipped);
    }
    if (!ends.isEmpty()) {
      report.durationMs(Collections.max(ends));
    }
  }

  /**
   * A game is known again by its referee's log or its place in the schedule. A robot's log may be
   * misfiled, so it tells only where there is neither.
   */
  private void identify(Fixture fixture, @Nullable RefereeLog log) {
    Set<String> anchors = new TreeSet<>();
    if (log != null && log.setup().openedLocally() != null) {
      anchors.add(
          "log "
              + log.setup().openedLocally()
              + " "
              + log.setup().home()
              + " "
              + log.setup().away());
    }
    if (!fixture.parts().isEmpty() && fixture.date() != null) {
      PartName first = fixture.parts().get(0).name();
      anchors.add(
          "game "
              + fixture.date()
              + " "
              + fixture.time()
              + " "
              + (fixture.teams().isEmpty() || !first.hasPart()
                  ? fixture.id()
                  : fixture.teams().stream().sorted().toList()));
    }
    Set<String> robots = new TreeSet<>();
    for (AlignedRecording robot : joined.robots()) {
      RobotLog game = robot.recording().game();
      if (game != null && game.samples().size() >= 100) {
        robots.add(
            "robot "
                + game.samples().subList(0, 100).stream()
                    .map(frame -> frame.t() + " " + frame.battery())
                    .toList()
                    .hashCode()
                + " "
                + game.firstTime());
      }
    }
    match.identify(
        anchors.isEmpty()
            ? new MatchIdentity(robots, MatchIdentity.Proof.NONE)
            : new MatchIdentity(anchors, MatchIdentity.Proof.NONE, robots));
  }
}
