package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.find.ArchiveLayout.Kind;
import dev.postgame.game.robocup.model.archive.PartName;
import dev.postgame.game.robocup.model.archive.ScheduleRow;
import dev.postgame.game.robocup.model.archive.VideoFile;
import dev.postgame.game.robocup.read.ScheduleReader;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.input.InputFile;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.spi.ProblemLog;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Joins what lies in an event's own folder to its games: the schedule, videos and comments. */
record EventFiles(
    ArchiveFolder folder, FoundTournament tournament, TeamNames teams, ProblemLog problems) {
  void add() {
    List<InputFile> schedules = folder.files(Kind.SCHEDULE);
    List<VideoFile> videos =
        folder.files(Kind.VIDEO).stream().map(file -> VideoFile.of(file, null)).toList();
    if (tournament.fixtures.isEmpty()
        && schedules.isEmpty()
        && videos.stream().noneMatch(video -> video.name().hasPart())) {
      folder.files.stream()
          .filter(found -> found.kind() != Kind.REFEREE_LOG)
          .forEach(found -> found.passOver(problems));
      return;
    }
    List<LocalDate> days =
        Stream.concat(
                tournament.fixtures.stream().map(FoundFixture::date),
                Stream.of(PartName.parse(folder.name()).date()))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    List<ScheduleRow> rows =
        schedules.stream()
            .flatMap(file -> ScheduleReader.read(file, days, problems).stream())
            .toList();
    join(rows);
    videos.forEach(video -> addVideo(video, !rows.isEmpty()));
    folder.files.stream()
        .filter(found -> found.kind() == Kind.COMMENT || found.kind() == Kind.SCHEDULE)
        .forEach(
            found -> tournament.fixtures.forEach(fixture -> fixture.sources.add(found.file())));
    tournament.comments.addAll(CommentReader.in(folder, null, problems));
  }

  /** Rows that are on time go first, so that a game that was moved cannot take their folders. */
  private void join(List<ScheduleRow> rows) {
    Set<String> seen = new HashSet<>();
    List<ScheduleRow> left = new ArrayList<>();
    for (ScheduleRow row : rows) {
      row.teams().forEach(spelling -> teams.meet(spelling, row.file().name()));
      if (row.time() != null
          && !seen.add(
              row.date()
                  + " "
                  + row.time()
                  + row.teams().stream().map(teams::name).sorted().toList())) {
        problems.warning(
            row.file().name(),
            row.line(),
            "copy",
            "the row is skipped, because this game is listed further up");
      } else {
        tournament
            .gameOf(row, true)
            .filter(game -> tournament.sharedTeams(game, row.teams()) == 2)
            .ifPresentOrElse(game -> game.listing = row, () -> left.add(row));
      }
    }
    for (ScheduleRow row : left) {
      Optional<FoundFixture> found =
          tournament.gameOf(row, true).or(() -> tournament.gameOf(row, false));
      found
          .filter(game -> !game.parts.isEmpty() && row.time() != null)
          .ifPresent(
              game ->
                  game.problems.note(
                      row.file().name(),
                      row.line(),
                      "inferred",
                      "this row is taken to be the game in "
                          + Problem.quote(game.id())
                          + ", though its time or a team's name differs"));
      found.orElseGet(() -> tournament.add("", row.date(), row.time(), row.teams())).listing = row;
    }
    for (FoundFixture game : tournament.fixtures) {
      if (!rows.isEmpty() && game.listing == null && !game.isTest() && !game.parts.isEmpty()) {
        game.problems.warning(
            game.parts.get(0).shownAs(),
            0,
            "not-scheduled",
            "matches.csv has no row for this game, and its name does not mark it as a test");
      }
    }
  }

  private void addVideo(VideoFile video, boolean scheduled) {
    String file = video.file().name();
    PartName name = video.name();
    noteIfEmpty(video.file(), problems);
    if (!name.isGame() || name.teams().isEmpty()) {
      problems.warning(
          file,
          0,
          "video-without-game",
          "the video's name does not tell its game; it should be like date_time_team1_vs_team2_half1_Field-A_GoPro");
      tournament.strayVideos.add(video);
      return;
    }
    name.teams().forEach(spelling -> teams.meet(spelling, file));
    FoundFixture game =
        tournament
            .gameOf(name)
            .orElseGet(() -> tournament.add(name.stem(), name.date(), name.time(), name.teams()));
    if (!game.isMatch() && game.listing == null && folder.isWalked()) {
      // Without a schedule, this is how other teams' games normally look.
      problems.add(
          new Problem(
              file,
              null,
              scheduled ? Severity.WARNING : Severity.NOTE,
              "video-without-game",
              "neither a folder nor a row of matches.csv has this video's time and teams; the schedule lists it as a game of its own"));
    }
    game.videos.add(video);
    game.sources.add(video.file());
  }

  static void noteIfEmpty(InputFile video, ProblemLog problems) {
    if (video.size() == 0) {
      problems.note(video.name(), 0, "empty-video", "the video is empty");
    }
  }
}
