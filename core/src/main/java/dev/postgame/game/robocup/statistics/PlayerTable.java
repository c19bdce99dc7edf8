package dev.postgame.game.robocup.statistics;

import dev.postgame.analysis.CreditLedger;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.robocup.model.JerseyHistory;
import dev.postgame.game.robocup.model.JoinedGame;
import dev.postgame.game.robocup.model.referee.Pose;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.TimeRange;
import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Total;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The players' figures, each credited to the event behind it, and their lanes on the timeline. */
final class PlayerTable implements MatchListener {
  static final Column FALLS =
      Column.of(
          "falls",
          "Falls",
          Type.COUNT,
          "Times that the robot went down: by its own log, and by its status messages for any time that the log does not cover.");
  static final Column PENALTIES =
      Column.of(
          "penalties",
          "Penalties",
          Type.COUNT,
          "The referee's calls that stand after undo, pick-ups and cards included, the shoot-out left out.");
  static final Column PENALISED =
      Column.of(
          "time_penalised_ms",
          "Penalised",
          Type.DURATION,
          "Time under a penalty while the game was in ready, set or playing.");
  static final Column SILENT =
      Column.of(
          "time_silent_ms",
          "Silent",
          Type.DURATION,
          "Gaps of over 10 s between status messages while the robot was meant to be on the pitch.");
  static final Column SILENCES =
      Column.of("silences", "Silences", Type.COUNT, "How many such gaps there were.").secondary();
  static final Column ON_PITCH =
      Column.of(
              "time_on_pitch_ms",
              "On pitch",
              Type.DURATION,
              "Time in ready, set or playing, neither penalised nor on the bench.")
          .secondary();
  static final Column HEAT =
      Column.of(
              "max_temperature",
              "Hottest",
              Type.AMOUNT,
              "The highest temperature of a leg or a joint in the robot's logs.")
          .in("°C")
          .totalled(Total.Simple.MAX);
  private static final Column MESSAGES =
      Column.of("status_messages", "Messages", Type.COUNT, "Valid status messages to the referee.");
  private static final Column DISTANCE =
      Column.of(
              "distance",
              "Distance",
              Type.AMOUNT,
              "Straight lines between the poses that the robot believed in, a second or more apart, without jumps of over 2.5 m/s.")
          .in("m");
  private static final Column NUMBER =
      Column.of("number", "Jersey", Type.COUNT, "The number on the jersey.")
          .totalled(Total.Simple.NONE)
          .secondary();
  static final List<Column> COLUMNS =
      List.of(
          Columns.ID,
          Columns.NAME,
          Columns.TEAM,
          FALLS,
          PENALTIES,
          PENALISED,
          SILENT,
          DISTANCE,
          MESSAGES,
          HEAT,
          SILENCES,
          ON_PITCH,
          NUMBER);
  private static final double FASTEST_METRES_PER_MS = 0.0025;
  private static final long STRIDE_MS = 900;

  private final JoinedGame joined;
  private final CreditLedger ledger;
  private final int fall;
  private final int penalty;
  private final int penalised;
  private final int silence;

  PlayerTable(OpenMatch match, JoinedGame joined) {
    this.joined = joined;
    this.ledger = new CreditLedger(match);
    this.fall = match.kinds().declare("fall");
    this.penalty = match.kinds().declare("penalty");
    this.penalised = match.kinds().declare("penalised");
    this.silence = match.kinds().declare("silence");
  }

  @Override
  public boolean wants(int kind) {
    return kind == fall || kind == penalty || kind == penalised || kind == silence;
  }

  @Override
  public void on(EventBatch events, int i) {
    int player = events.actor(i);
    int kind = events.kind(i);
    if (player == Roster.NONE) {
      return;
    }
    if (kind == fall) {
      ledger.credit(player, FALLS, 1, events, i);
    } else if (kind == silence) {
      ledger.credit(player, SILENT, events.amount(i), events, i);
      ledger.credit(player, SILENCES, 1, events, i);
    } else if (kind == penalised) {
      ledger.credit(player, PENALISED, events.amount(i), events, i);
    }
    if (joined.log() == null
        ? kind == penalised
        : kind == penalty && events.attribute(i, "shootout") == null) {
      ledger.credit(player, PENALTIES, 1, events, i);
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    report.players(
        COLUMNS, IntStream.range(0, joined.players().size()).mapToObj(this::row).toList());
    ledger.addEvidence(report);
  }

  private Row row(int number) {
    JerseyHistory player = joined.players().get(number);
    RefereeLog log = joined.log();
    boolean heard = !player.statuses().isEmpty();
    boolean refereed =
        (log != null && player.jersey().number() > 0) || (log == null && player.hasLog());
    double told = log == null ? Double.NaN : distance(player.toldFixes(log));
    return Row.builder()
        .set(Columns.ID, player.jersey().id())
        .set(Columns.NAME, joined.sides().name(player.jersey()))
        .set(Columns.TEAM, player.jersey().side().id())
        .set(NUMBER, player.jersey().number() == 0 ? null : player.jersey().number())
        .set(MESSAGES, log == null || log.playTime() == null ? null : player.statuses().size())
        .set(FALLS, total(number, FALLS, player.areFallsKnown()))
        .set(PENALTIES, total(number, PENALTIES, refereed))
        .set(PENALISED, total(number, PENALISED, refereed))
        .set(SILENT, total(number, SILENT, heard))
        .set(SILENCES, total(number, SILENCES, heard))
        .set(
            ON_PITCH,
            refereed
                ? JerseyHistory.length(player.onPitch(), new TimeRange(0, Long.MAX_VALUE))
                : null)
        .set(DISTANCE, Double.isNaN(told) ? distance(player.loggedFixes(log)) : told)
        .set(
            HEAT,
            player.robots().stream()
                .mapToDouble(robot -> robot.recording().heat())
                .reduce(Double.NaN, RobotLog::higher))
        .build();
  }

  private @Nullable Long total(int player, Column column, boolean known) {
    return known ? (long) ledger.total(player, column) : null;
  }

  /**
   * Returns NaN without any pose. Poses close in time are passed over, so that their jitter does
   * not add up.
   */
  private static double distance(List<JerseyHistory.TimedPose> fixes) {
    double metres = fixes.stream().anyMatch(fix -> fix.pose() != null) ? 0 : Double.NaN;
    Pose from = null;
    long since = 0;
    for (JerseyHistory.TimedPose fix : fixes) {
      Pose to = fix.pose();
      long ms = fix.t() - since;
      if (from != null && to != null && ms < STRIDE_MS) {
        continue;
      }
      if (from != null
          && to != null
          && ms <= JerseyHistory.SILENCE_MS
          && from.distanceTo(to) <= ms * FASTEST_METRES_PER_MS) {
        metres += from.distanceTo(to);
      }
      from = to;
      since = fix.t();
    }
    return Math.rint(metres * 10) / 10;
  }
}
