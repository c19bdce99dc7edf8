package dev.postgame.game.robocup.archive;

import dev.postgame.engine.ProblemLog;
import dev.postgame.game.robocup.archive.Layout.Kind;
import dev.postgame.input.Source;
import dev.postgame.input.Text;
import java.time.LocalDate;

/** Adds a part's folder to its game, and audits what names alone can show. */
record PartFiles(Folder folder, PartName name, Fixture fixture, Tournament tournament) {
  /** A robot's clock may be in another time zone, and logs may be collected the next day. */
  private static final int CLOCK_SLACK_DAYS = 2;

  void add() {
    Part part = part();
    part.folders.add(folder);
    folder.sources().forEach(fixture.sources::add);
    fixture.refereeLogs.addAll(folder.files(Kind.REFEREE_LOG));
    fixture.comments.addAll(Comment.in(folder, name.label(), fixture.problems));
    folder.files(Kind.VIDEO).forEach(this::addVideo);
    folder
        .files(Kind.SCHEDULE)
        .forEach(
            file ->
                fixture.problems.note(
                    file.name(),
                    0,
                    "passed-over",
                    "passed over: a schedule belongs in the event's folder"));
    for (Folder robot : folder.robots.values()) {
      RobotFiles files = RobotFiles.of(robot);
      audit(robot, files);
      fixture.comments.addAll(Comment.in(robot, name.label(), fixture.problems));
      if (part.robots.stream()
          .noneMatch(
              other -> Spot.name(other.folder()).equals(robot.name()) && other.gameLog() != null)) {
        part.robots.add(files);
      } else {
        fixture.problems.note(
            robot.shownAs(),
            0,
            "copy",
            "the part's other folder has a robot's folder of this name, which is read instead");
      }
    }
  }

  private Part part() {
    for (Part part : fixture.parts) {
      if (part.name().label().equals(name.label())) {
        fixture.problems.note(
            folder.shownAs(),
            0,
            "copy",
            "this is a second folder for "
                + Text.quote(name.label())
                + " of one game, under another spelling; the two are read as one");
        return part;
      }
    }
    Part part = new Part(name, folder.shownAs());
    fixture.parts.add(part);
    return part;
  }

  private void addVideo(Source file) {
    Video video = Video.of(file, name);
    PartName stated = video.name();
    boolean otherDay =
        stated.date() != null && fixture.date() != null && !stated.date().equals(fixture.date());
    boolean otherTeams =
        !stated.teams().isEmpty()
            && !fixture.teams().isEmpty()
            && tournament.sharedTeams(fixture, stated.teams()) < 2;
    if (stated.isGame() && (otherDay || otherTeams)) {
      fixture.problems.warning(
          file.name(),
          0,
          "video-without-game",
          "the video's name is that of another game than its folder's; it is listed under its folder's");
    }
    EventFiles.noteIfEmpty(file, fixture.problems);
    fixture.videos.add(video);
  }

  private void audit(Folder robot, RobotFiles files) {
    ProblemLog problems = fixture.problems;
    if (RobotName.parse(robot.name()) == null) {
      problems.warning(
          robot.shownAs(),
          0,
          "bad-name",
          "a robot's logs belong in a folder named like "
              + Text.quote(RobotName.corrected(robot.name()))
              + "; they are read all the same");
    }
    String stamp = files.name().stamp();
    LocalDate collected = files.name().collected();
    LocalDate played = fixture.date();
    if (stamp != null
        && (collected == null
            || (played != null
                && Math.abs(collected.toEpochDay() - played.toEpochDay()) > CLOCK_SLACK_DAYS))) {
      problems.warning(
          robot.shownAs(),
          0,
          "robot-clock",
          "the robot's clock said "
              + (collected == null
                  ? Text.quote(stamp) + ", which is no date"
                  : collected + ", and the game was on " + played)
              + "; no result depends on that clock");
    }
    if (!robot.isWalked()) {
      return;
    }
    if (files.gameLog() == null) {
      problems.warning(robot.shownAs(), 0, "missing-log", "the robot's folder has no game.log");
    } else if (files.sensorLog() == null) {
      problems.warning(
          robot.shownAs(),
          0,
          "missing-log",
          "the robot's folder has no sensor.log, so its joints' temperatures are unknown");
    }
    Source info = files.info();
    if (files.gameLog() != null && (info == null || info.size() == 0)) {
      problems.note(
          robot.shownAs(),
          0,
          "missing-log",
          "the robot's folder has no nao.info, or an empty one, so its commit is unknown");
    }
    robot.files(Kind.ROBOT_LOG).stream()
        .filter(log -> log.size() == 0)
        .forEach(log -> problems.warning(log.name(), 0, "empty-log", "the log is empty"));
  }
}
