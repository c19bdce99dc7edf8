package dev.postgame.game.robocup.read.robot;

import dev.postgame.game.robocup.model.referee.Pose;
import dev.postgame.game.robocup.model.robot.RobotFrame;
import dev.postgame.game.robocup.read.robot.BehaviourSymbols.Symbol;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the records of a frame together. */
final class FrameReader {
  static final Set<String> USED =
      Set.of(
          RecordReader.FRAME_INFO,
          "BehaviorStateComplete",
          "BehaviorStateSparse",
          "RobotPose",
          "BallModel",
          "SensorJointData");
  private static final List<String> JOINTS =
      Stream.of(
              Stream.of("HeadPitch", "HeadYaw"),
              Stream.of(
                      "ShoulderRoll",
                      "ShoulderPitch",
                      "ElbowRoll",
                      "ElbowYaw",
                      "HipYawPitch",
                      "HipPitch",
                      "HipRoll",
                      "KneePitch",
                      "AnklePitch",
                      "AnkleRoll")
                  .flatMap(joint -> Stream.of("R" + joint, "L" + joint)),
              Stream.of("LWristYaw", "RWristYaw", "LHand", "RHand"))
          .flatMap(Function.identity())
          .toList();

  /** One motor turns both hips, and the log repeats the left one's values for the right. */
  private static final int COPIED_JOINT = JOINTS.indexOf("RHipYawPitch");

  private final BehaviourSymbols symbols = new BehaviourSymbols();
  private final List<Double> jointHeats = new ArrayList<>();
  private long time = -1;
  private double @Nullable [] position;
  private double heading;
  private double @Nullable [] ball;
  private @Nullable Boolean knowsBall;
  private boolean down;

  void read(String name, ProtobufCursor record) throws IOException {
    switch (name) {
      case "BehaviorStateComplete" -> symbols.readComplete(record);
      case "BehaviorStateSparse" -> symbols.readSparse(record);
      default -> {
        while (record.next()) {
          readField(name, record);
        }
      }
    }
  }

  private void readField(String name, ProtobufCursor record) throws IOException {
    int field = record.field();
    if (name.equals(RecordReader.FRAME_INFO) && field == 2) {
      time = (long) record.number() & 0xffff_ffffL;
    } else if (name.equals("SensorJointData") && field == 2) {
      record.addDoubles(jointHeats);
    } else if (name.equals("BallModel") && field == 2) {
      knowsBall = record.number() == 1;
    } else if (name.equals("BallModel") && field == 3) {
      ball = record.vector();
    } else if (name.equals("RobotPose") && field == 1) {
      for (ProtobufCursor pose = record.message(); pose.next(); ) {
        position = pose.field() == 1 ? pose.vector() : position;
        heading = pose.field() == 2 ? pose.number() : heading;
      }
    }
  }

  /** Returns the frame's time on the robot's clock, or -1 if it has had no FrameInfo. */
  long time() {
    return time;
  }

  double jersey() {
    return symbols.get(Symbol.JERSEY);
  }

  RobotFrame frame(long t, long offset) {
    int hottest = -1;
    for (int joint = 0; joint < jointHeats.size(); joint++) {
      if (joint != COPIED_JOINT
          && jointHeats.get(joint) > (hottest < 0 ? 0 : jointHeats.get(hottest))) {
        hottest = joint;
      }
    }
    down = symbols.isDown(down);
    Boolean knows = knowsBall;
    if (knows == null && !Double.isNaN(symbols.get(Symbol.BALL_KNOWN))) {
      knows = symbols.get(Symbol.BALL_KNOWN) == 1;
    }
    return new RobotFrame(
        t,
        offset,
        symbols.state(),
        symbols.get(Symbol.REMAINING_MS),
        pose(knows != null && knows),
        Double.isNaN(symbols.get(Symbol.FALL)) ? null : down,
        knows,
        measured(symbols.get(Symbol.BATTERY)),
        measured(symbols.get(Symbol.LEFT_LEG)),
        measured(symbols.get(Symbol.RIGHT_LEG)),
        hottest < 0 ? Double.NaN : measured(jointHeats.get(hottest)),
        hottest < 0 || hottest >= JOINTS.size() ? "" : JOINTS.get(hottest));
  }

  void clear() {
    time = -1;
    position = null;
    heading = 0;
    ball = null;
    knowsBall = null;
    jointHeats.clear();
  }

  private @Nullable Pose pose(boolean withBall) {
    double ahead = !withBall ? Double.NaN : ball == null ? symbols.get(Symbol.BALL_AHEAD) : ball[0];
    double left = ball == null ? symbols.get(Symbol.BALL_LEFT) : ball[1];
    double degrees = symbols.get(Symbol.DEGREES);
    Pose pose =
        position == null
            ? Pose.reported(
                symbols.get(Symbol.X),
                symbols.get(Symbol.Y),
                Double.isNaN(degrees) ? 0 : Math.toRadians(degrees),
                ahead,
                left)
            : Pose.reported(position[0], position[1], heading, ahead, left);
    if (pose != null && withBall && Double.isNaN(pose.ballX())) {
      return new Pose(
          pose.x(),
          pose.y(),
          Math.rint(symbols.get(Symbol.BALL_FIELD_X)) / 1000,
          Math.rint(symbols.get(Symbol.BALL_FIELD_Y)) / 1000);
    }
    return pose;
  }

  /** A sensor reads 0 until its first measurement. */
  private static double measured(double value) {
    return value > 0 && Double.isFinite(value) ? value : Double.NaN;
  }
}
