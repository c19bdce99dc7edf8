package dev.postgame.game.robocup.statistics;

import dev.postgame.game.robocup.model.GameResult;
import dev.postgame.game.robocup.model.archive.ArchiveComment;
import dev.postgame.game.robocup.model.archive.Fixture;
import dev.postgame.game.robocup.model.archive.GamePart;
import dev.postgame.game.robocup.model.archive.ScheduleRow;
import dev.postgame.game.robocup.model.archive.Tournament;
import dev.postgame.game.robocup.model.archive.VideoFile;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Videos, comments and the schedule as rows, for a game's report and for the totals. */
public final class ArchiveTables {
  public static final Column EVENT = text("event", "Event", "The event's folder.");
  public static final Column FIXTURE = text("fixture", "Game", "The game's date, time and teams.");
  static final Column PART = text("part", "Part", "The half, or other part of the game.");
  static final Column DIVISION = text("division", "Division", "From matches.csv.");
  private static final Column FIELD = text("field", "Field", "The field's letter.");
  private static final Column CAMERA = text("camera", "Camera", "From the video's name.");
  private static final Column LINK =
      Column.of("video", "Video", Type.LINK, "The video; there is no link to one inside a zip.");
  static final Column VIDEO_START =
      Column.of(
          "t",
          "Begins",
          Type.TIME,
          "Inferred: the league's cameras start when the referee first calls ready or set in a part.");
  static final Column VIDEO_END =
      Column.of(
          "end", "Ends", Type.TIME, "Inferred: they stop when the part is finished or broken off.");
  private static final Column FILE =
      text("file", "File", "Relative to the path given.").secondary();
  private static final Column LEVEL =
      text(
          "level",
          "About",
          "The folder that the comment lies in: event, part, robot, gc_logs or videos.");
  private static final Column ROBOT =
      text("robot", "Robot", "The robot's folder, for a comment in one.");
  private static final Column TEXT = text("text", "Comment", "The text of comments.txt.");
  private static final Column DATE = text("date", "Date", "The day of the game.");
  private static final Column TIME = text("time", "Time", "The scheduled start, in local time.");
  private static final Column TEAM1 = text("team1", "Team 1", "The team listed first.");
  private static final Column TEAM2 = text("team2", "Team 2", "The team listed second.");
  private static final Column SCORE =
      text(
          "score", "Score", "From the referee's log of a finished game, or else from matches.csv.");

  static final Column GOALS1 = goals("goals1", "Goals 1", "The first number of the score.");
  static final Column GOALS2 = goals("goals2", "Goals 2", "The second number of the score.");

  private static final Column SHOOTOUT = text("shootout", "Shoot-out", "From the referee's log.");
  private static final Column LISTED =
      text("listed_score", "Listed score", "As in matches.csv.").secondary();
  private static final Column REFEREES =
      text("referees", "Referees", "From matches.csv.").secondary();
  private static final Column SOURCES =
      text("known_from", "Known from", "What the archive has of the game.");
  private static final Column TEST =
      Column.of(
              "test",
              "Test",
              Type.FLAG,
              "Whether it was a practice game, which the standings leave out.")
          .secondary();

  private ArchiveTables() {}

  /**
   * Returns the schedule, videos and comments of all the events, as far as they are known without
   * reading a log.
   */
  public static List<Table> across(
      List<Tournament> tournaments, Function<Fixture, GameResult> listed) {
    List<Row> schedule = new ArrayList<>();
    List<Row> videos = new ArrayList<>();
    List<Row> comments = new ArrayList<>();
    for (Tournament tournament : tournaments) {
      BiFunction<Row.Builder, @Nullable String, Row> placed =
          (row, game) -> row.set(EVENT, tournament.name()).set(FIXTURE, game).build();
      tournament.comments().forEach(comment -> comments.add(placed.apply(row(comment), null)));
      for (Fixture fixture : tournament.fixtures()) {
        if (fixture.event() != null || !fixture.isMatch()) {
          schedule.add(row(fixture, listed.apply(fixture)));
        }
        fixture.videos().forEach(video -> videos.add(placed.apply(row(video), title(fixture))));
        fixture
            .comments()
            .forEach(comment -> comments.add(placed.apply(row(comment), title(fixture))));
      }
      tournament.strayVideos().forEach(video -> videos.add(placed.apply(row(video), null)));
    }
    return List.of(schedule(schedule, true), videos(videos, true), comments(comments, true));
  }

  public static Table videos(List<Row> rows, boolean acrossGames) {
    return new Table(
        "videos",
        "Videos",
        "",
        acrossGames
            ? columns(true, PART, FIELD, CAMERA, LINK, FILE)
            : columns(false, PART, FIELD, CAMERA, LINK, FILE, VIDEO_START, VIDEO_END),
        rows);
  }

  static Row.Builder row(VideoFile video) {
    String path = video.file().location().replace('/', File.separatorChar);
    return Row.builder()
        .set(PART, video.part())
        .set(FIELD, video.field())
        .set(CAMERA, video.camera())
        .set(LINK, video.file().path() == null ? null : path)
        .set(FILE, video.file().name());
  }

  public static Table comments(List<Row> rows, boolean acrossGames) {
    return new Table(
        "comments", "Comments", "", columns(acrossGames, LEVEL, PART, ROBOT, TEXT, FILE), rows);
  }

  static Row.Builder row(ArchiveComment comment) {
    List<String> path = List.of(comment.file().split("/", -1));
    return Row.builder()
        .set(LEVEL, comment.level())
        .set(PART, comment.part())
        .set(
            ROBOT,
            comment.level().equals("robot") && path.size() > 1 ? path.get(path.size() - 2) : null)
        .set(TEXT, comment.text())
        .set(FILE, comment.file());
  }

  public static Table schedule(List<Row> rows, boolean acrossGames) {
    return new Table(
        "schedule",
        "Schedule",
        "",
        List.of(
            acrossGames ? EVENT : EVENT.secondary(),
            DATE,
            TIME,
            TEAM1,
            TEAM2,
            SCORE,
            SHOOTOUT,
            SOURCES,
            LISTED,
            FIELD.secondary(),
            DIVISION.secondary(),
            REFEREES,
            TEST,
            GOALS1,
            GOALS2,
            FIXTURE.secondary()),
        rows);
  }

  static Row row(Fixture fixture, GameResult result) {
    ScheduleRow listing = fixture.listing();
    List<String> sources = new ArrayList<>();
    BiConsumer<Boolean, String> known =
        (has, source) -> sources.addAll(has ? List.of(source) : List.of());
    known.accept(fixture.parts().stream().anyMatch(GamePart::isWalked), "folder");
    known.accept(!fixture.refereeLogs().isEmpty(), "log");
    known.accept(listing != null, "csv");
    known.accept(!fixture.videos().isEmpty(), "video");
    Row.Builder row =
        Row.builder()
            .set(EVENT, fixture.event())
            .set(DATE, Objects.toString(fixture.date(), null))
            .set(TIME, Objects.toString(fixture.time(), null))
            .set(TEAM1, result.first())
            .set(TEAM2, result.second())
            .set(SCORE, GameResult.shown(result.score()))
            .set(SHOOTOUT, GameResult.shown(result.shootout()))
            .set(FIELD, fixture.field())
            .set(SOURCES, String.join(", ", sources))
            .set(TEST, fixture.isTest())
            .set(FIXTURE, title(fixture));
    if (!result.score().isEmpty()) {
      row.set(GOALS1, result.score().get(0)).set(GOALS2, result.score().get(1));
    }
    if (listing != null) {
      row.set(LISTED, GameResult.shown(result.listed()))
          .set(REFEREES, listing.referees())
          .set(DIVISION, listing.division());
    }
    return row.build();
  }

  /** Returns how a game is called in the tables across games. */
  static String title(Fixture fixture) {
    return fixture.teams().isEmpty()
        ? fixture.id()
        : Stream.of(fixture.date(), fixture.time(), String.join(" vs ", fixture.teams()))
            .filter(Objects::nonNull)
            .map(String::valueOf)
            .collect(Collectors.joining(" "));
  }

  private static List<Column> columns(boolean acrossGames, Column... own) {
    return Stream.concat(acrossGames ? Stream.of(EVENT, FIXTURE) : Stream.empty(), Stream.of(own))
        .toList();
  }

  private static Column goals(String key, String label, String definition) {
    return Column.of(key, label, Type.COUNT, definition).totalled(Total.Simple.NONE).secondary();
  }

  static Column text(String key, String label, String definition) {
    return Column.of(key, label, Type.TEXT, definition);
  }
}
