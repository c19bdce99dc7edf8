package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.find.ArchiveLayout.Kind;
import dev.postgame.game.robocup.model.archive.PartName;
import dev.postgame.game.robocup.model.archive.RobotFiles;
import dev.postgame.game.robocup.model.archive.RobotFolderName;
import dev.postgame.game.robocup.model.archive.VideoFile;
import dev.postgame.input.InputFile;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.time.LocalDate;

/** Adds a part's folder to its game, and audits what names alone can show. */
record PartFiles(
    ArchiveFolder folder, PartName name, FoundFixture fixture, FoundTournament tournament) {
  /** A robot's clock may be in another time zone, and logs may be collected the next day. */
  private static final int CLOCK_SLACK_DAYS = 2;

  void add() {
    FoundPart part = part();
    part.folders.add(folder);
    folder.sources().forEach(fixture.sources::add);
    fixture.refereeLogs.addAll(folder.files(Kind.REFEREE_LOG));
    fixture.comments.addAll(CommentReader.in(folder, name.label(), fixture.problems));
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
    for (ArchiveFolder robot : folder.robots.values()) {
      RobotFiles files = robot.robotFiles();
      audit(robot, files);
      fixture.comments.addAll(CommentReader.in(robot, name.label(), fixture.problems));
      if (part.robots.stream()
          .noneMatch(
              other ->
                  ArchivePath.name(other.folder()).equals(robot.name())
                      && other.gameLog() != null)) {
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

  private FoundPart part() {
    for (FoundPart part : fixture.parts) {
      if (part.name().label().equals(name.label())) {
        fixture.problems.note(
            folder.shownAs(),
            0,
            "copy",
            "this is a second folder for "
                + Problem.quote(name.label())
                + " of one game, under another spelling; the two are read as one");
        return part;
      }
    }
    FoundPart part = new FoundPart(name, folder.shownAs());
    fixture.parts.add(part);
    return part;
  }

  private void addVideo(InputFile file) {
    VideoFile video = VideoFile.of(file, name);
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

  private void audit(ArchiveFolder robot, RobotFiles files) {
    ProblemLog problems = fixture.problems;
    if (RobotFolderName.parse(robot.name()) == null) {
      problems.warning(
          robot.shownAs(),
          0,
          "bad-name",
          "a robot's logs belong in a folder named like "
              + Problem.quote(RobotFolderName.corrected(robot.name()))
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
                  ? Problem.quote(stamp) + ", which is no date"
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
    InputFile info = files.info();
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
