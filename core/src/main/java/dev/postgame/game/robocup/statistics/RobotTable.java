package dev.postgame.game.robocup.statistics;

import static dev.postgame.game.robocup.statistics.ArchiveTables.text;

import dev.postgame.game.robocup.model.JerseyHistory;
import dev.postgame.game.robocup.model.JoinedGame;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.TimeRange;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import dev.postgame.game.robocup.model.robot.NaoInfo;
import dev.postgame.game.robocup.model.robot.RobotFrame;
import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.game.robocup.model.robot.RobotRecording;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Columns;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A row for each robot's folder: which machine and which software it was, and how it fared in that
 * part.
 */
public final class RobotTable {
  public static final Column HEAD = text("head", "Head", "The number in the robot's host name.");
  public static final Column BODY =
      text("body", "Body", "The body's nickname. Heads move between bodies.");
  public static final Column SERIAL =
      text("body_serial", "Body serial", "From nao.info.").secondary();
  public static final Column COMMIT =
      text("commit", "Commit", "The software's revision, from nao.info.");
  public static final Column BRANCH = text("branch", "Branch", "From nao.info.").secondary();
  static final Column FRAMES =
      Column.of("frames", "Frames", Type.COUNT, "Complete frames in game.log.").secondary();
  static final Column DROPPED =
      Column.of(
              "dropped_frames",
              "Dropped",
              Type.COUNT,
              "Frames missing from game.log at its usual stride, except around the states in which the logger rests.")
          .secondary();
  private static final Column FALLS =
      Column.of(
          "falls",
          "Falls",
          Type.COUNT,
          "By the robot's log, and by its status messages for the rest of this part.");
  private static final Column JERSEY =
      Column.of("jersey", "Jersey", Type.COUNT, "The number that the robot wore.")
          .totalled(Total.Simple.NONE)
          .secondary();
  private static final Column COMPILED = text("compiled", "Compiled", "From nao.info.").secondary();
  private static final Column SENSOR_FRAMES =
      Column.of("sensor_frames", "Sensor frames", Type.COUNT, "Frames in sensor.log.").secondary();
  private static final Column FROM =
      Column.of("from_ms", "From", Type.TIME, "The first frame, on the match's clock.").secondary();
  private static final Column TO =
      Column.of("to_ms", "To", Type.TIME, "The last frame, on the match's clock.").secondary();
  private static final Column PLACED_BY =
      text(
              "placed_by",
              "Placed by",
              "How the log was put on the match's clock. All but the referee's clock are estimates.")
          .secondary();
  private static final Column FIRST_BATTERY =
      Column.of("first_battery", "Battery at start", Type.SHARE, "The charge in the first frame.")
          .secondary();
  private static final Column LAST_BATTERY =
      Column.of("last_battery", "Battery at end", Type.SHARE, "The charge in the last frame.");
  private static final Column LEFT_LEG =
      heat("max_left_leg_temperature", "Left leg", "The highest in game.log.");
  private static final Column RIGHT_LEG =
      heat("max_right_leg_temperature", "Right leg", "The highest in game.log.");
  private static final Column JOINT_HEAT =
      heat("max_joint_temperature", "Joint", "The highest in sensor.log.");
  private static final Column JOINT =
      text("hottest_joint", "Hottest joint", "The joint that reached that temperature.")
          .secondary();
  private static final Column BALL =
      Column.of(
              "ball_known",
              "Ball known",
              Type.SHARE,
              "The share of frames in play in which the robot knew where the ball was.")
          .secondary();
  private static final Column FOLDER = text("folder", "Folder", "The robot's folder.").secondary();
  private static final Column UNREAD =
      text("other_files", "Other files", "What else is in the folder, and is not read.")
          .secondary();
  private static final List<Column> COLUMNS =
      List.of(
          ArchiveTables.PART,
          Columns.PLAYER,
          HEAD,
          BODY,
          COMMIT,
          FALLS,
          LAST_BATTERY,
          PlayerTable.HEAT,
          JERSEY,
          PlayerTable.PENALTIES.secondary(),
          PlayerTable.PENALISED.secondary(),
          PlayerTable.SILENCES,
          PlayerTable.SILENT.secondary(),
          PlayerTable.ON_PITCH,
          FRAMES,
          DROPPED,
          SENSOR_FRAMES,
          FROM,
          TO,
          PLACED_BY,
          FIRST_BATTERY,
          LEFT_LEG,
          RIGHT_LEG,
          JOINT_HEAT,
          JOINT,
          BALL,
          SERIAL,
          BRANCH,
          COMPILED,
          FOLDER,
          UNREAD);

  public static final Table TABLE =
      Table.of(
          "robots", "Robots", "A row for each robot's folder in each part of the game.", COLUMNS);

  private RobotTable() {}

  static Table of(JoinedGame joined) {
    List<Row> rows = joined.robots().stream().map(robot -> row(joined, robot)).toList();
    return TABLE.withRows(rows);
  }

  private static Row row(JoinedGame joined, AlignedRecording robot) {
    RobotRecording recording = robot.recording();
    NaoInfo info = recording.info();
    Row.Builder row =
        Row.builder()
            .set(ArchiveTables.PART, recording.part().name().label())
            .set(Columns.PLAYER, robot.jersey().id())
            .set(JERSEY, recording.number() == 0 ? null : recording.number())
            .set(HEAD, recording.head())
            .set(BODY, recording.body())
            .set(SERIAL, info.bodySerial())
            .set(COMMIT, info.commit())
            .set(BRANCH, info.branch())
            .set(COMPILED, info.compiled())
            .set(FOLDER, recording.files().folder())
            .set(
                UNREAD,
                recording.files().unread().isEmpty()
                    ? null
                    : String.join(", ", recording.files().unread()))
            .set(PlayerTable.HEAT, recording.heat())
            .set(PLACED_BY, robot.placedBy());
    robot.logged().ifPresent(logged -> row.set(FROM, logged.from()).set(TO, logged.to()));
    JerseyHistory player =
        joined.players().stream()
            .filter(each -> each.jersey().equals(robot.jersey()))
            .findFirst()
            .orElseThrow();
    row.set(FALLS, robot.loggedFalls());
    share(joined, player, robot)
        .ifPresent(window -> addRefereed(row, player, robot, window, joined.log()));
    RobotLog game = recording.game();
    if (game != null) {
      row.set(FRAMES, game.frames())
          .set(DROPPED, game.dropped())
          .set(FIRST_BATTERY, rounded(game.firstBattery()))
          .set(LAST_BATTERY, rounded(game.lastBattery()))
          .set(LEFT_LEG, game.leftLegHeat())
          .set(RIGHT_LEG, game.rightLegHeat())
          .set(BALL, game.ballKnown());
    }

    for (RobotLog log : recording.logs()) {
      RobotFrame hottest = log.hottest();
      if (hottest != null) {
        row.set(JOINT_HEAT, hottest.jointHeat())
            .set(JOINT, hottest.hottestJoint().isEmpty() ? null : hottest.hottestJoint());
      }
    }
    return row.set(SENSOR_FRAMES, recording.sensors() == null ? null : recording.sensors().frames())
        .build();
  }

  /**
   * Returns the stretch that this folder answers for. Several of one jersey in one part divide it
   * where each log begins.
   */
  private static Optional<TimeRange> share(
      JoinedGame joined, JerseyHistory player, AlignedRecording robot) {
    TimeRange window = robot.window();
    if (joined.log() == null) {
      return robot.recording().game() == null
          ? Optional.empty()
          : robot.logged().map(logged -> new TimeRange(logged.from(), logged.to() + 1));
    }
    if (window == null || robot.jersey().number() == 0) {
      return Optional.empty();
    }
    ToLongFunction<AlignedRecording> start =
        each -> each.logged().map(TimeRange::from).orElse(window.to());
    List<AlignedRecording> sharers =
        player.robots().stream()
            .filter(each -> window.equals(each.window()))
            .sorted(Comparator.comparingLong(start))
            .toList();
    int at = sharers.indexOf(robot);
    return Optional.of(
        new TimeRange(
            at == 0 ? window.from() : start.applyAsLong(robot),
            at + 1 < sharers.size() ? start.applyAsLong(sharers.get(at + 1)) : window.to()));
  }

  private static void addRefereed(
      Row.Builder row,
      JerseyHistory player,
      AlignedRecording robot,
      TimeRange window,
      @Nullable RefereeLog log) {
    long calls =
        player.calls().stream()
            .filter(step -> window.contains(step.t()) && !step.before().isShootout())
            .count();
    row.set(PlayerTable.PENALTIES, log != null ? calls : begun(player.penalised(), window))
        .set(PlayerTable.PENALISED, JerseyHistory.length(player.penalised(), window))
        .set(PlayerTable.ON_PITCH, JerseyHistory.length(player.onPitch(), window));
    if (log != null && !player.statuses().isEmpty()) {
      List<JerseyHistory.Episode> told =
          player.falls().stream().filter(fall -> fall.file().equals(log.file())).toList();
      row.set(FALLS, Objects.requireNonNullElse(robot.loggedFalls(), 0L) + begun(told, window))
          .set(PlayerTable.SILENCES, begun(player.silences(), window))
          .set(PlayerTable.SILENT, JerseyHistory.length(player.silences(), window));
    }
  }

  private static long begun(List<JerseyHistory.Episode> spells, TimeRange window) {
    return spells.stream().filter(spell -> window.contains(spell.stretch().from())).count();
  }

  private static double rounded(double share) {
    return Math.rint(share * 10_000) / 10_000;
  }

  private static Column heat(String key, String label, String definition) {
    return Column.of(key, label, Type.AMOUNT, definition)
        .in("°C")
        .totalled(Total.Simple.MAX)
        .secondary();
  }
}
