package dev.postgame.game.robocup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Writes a synthetic robot log. */
final class ScriptedRobot {
  private static final List<String> DECIMALS =
      List.of(
          "robot_pose.x",
          "robot_pose.y",
          "game.msecsRemaining",
          "platform.battery",
          "body.temperature.leg.left");
  private static final List<String> STATES =
      List.of("playing", "_initial_", "ready", "finished", "penalized");

  private interface Fields {
    void write(CodedOutputStream out) throws IOException;
  }

  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private int frame;

  /** Begins a game.log. Its states have other numbers than usual, as in another build. */
  static ScriptedRobot gameLog() {
    return new ScriptedRobot()
        .record(
            "BehaviorStateComplete",
            message(
                out -> {
                  out.writeByteArray(
                      10,
                      message(
                          type -> {
                            for (String state : STATES) {
                              type.writeByteArray(
                                  2,
                                  message(
                                      element -> {
                                        element.writeInt32(1, STATES.indexOf(state));
                                        element.writeString(2, "game.state." + state);
                                      }));
                            }
                          }));
                  out.writeByteArray(
                      13,
                      message(
                          list -> {
                            for (String name : DECIMALS) {
                              list.writeByteArray(
                                  1,
                                  symbol(
                                      DECIMALS.indexOf(name),
                                      name,
                                      value -> value.writeDouble(3, 0)));
                            }
                            list.writeByteArray(
                                3, symbol(0, "game.state", value -> value.writeInt32(13, 0)));
                            list.writeByteArray(
                                3, symbol(1, "fall_down_state", value -> value.writeInt32(13, 1)));
                          }));
                }));
  }

  /**
   * Adds a frame with x, y, the clock, the battery and the left leg's temperature. An upright robot
   * leaves that symbol out.
   */
  ScriptedRobot frame(long time, String state, boolean lying, double... decimals) {
    return posed(time, state, lying ? 2 : 1, decimals);
  }

  /** Adds such a frame with any value of fall_down_state. */
  ScriptedRobot posed(long time, String state, int posture, double... decimals) {
    return record(
            "BehaviorStateSparse",
            message(
                out ->
                    out.writeByteArray(
                        10,
                        message(
                            list -> {
                              for (int id = 0; id < decimals.length; id++) {
                                double decimal = decimals[id];
                                list.writeByteArray(
                                    1, symbol(id, "", value -> value.writeDouble(3, decimal)));
                              }
                              list.writeByteArray(
                                  3,
                                  symbol(
                                      0,
                                      "",
                                      value ->
                                          value.writeInt32(
                                              13,
                                              STATES.indexOf(
                                                  state.replace("initial", "_initial_")))));
                              if (posture != 1) {
                                list.writeByteArray(
                                    3, symbol(1, "", value -> value.writeInt32(13, posture)));
                              }
                            }))))
        .frameInfo(time)
        .skip(1);
  }

  ScriptedRobot sensors(long time, double... jointTemperatures) {
    return frameInfo(time)
        .record(
            "SensorJointData",
            message(
                out -> {
                  for (double temperature : jointTemperatures) {
                    out.writeDouble(2, temperature);
                  }
                }))
        .skip(1);
  }

  ScriptedRobot skip(int frames) {
    frame += frames;
    return this;
  }

  ScriptedRobot record(String name, byte[] payload) {
    return raw(ByteBuffer.allocate(9 + name.length())
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(frame)
            .put(name.getBytes(UTF_8))
            .put((byte) 0)
            .putInt(payload.length)
            .array())
        .raw(payload);
  }

  ScriptedRobot raw(byte[] bytes) {
    log.writeBytes(bytes);
    return this;
  }

  byte[] bytes() {
    return log.toByteArray();
  }

  private ScriptedRobot frameInfo(long time) {
    return record("FrameInfo", message(out -> out.writeUInt64(2, time)));
  }

  private static byte[] symbol(int id, String name, Fields value) {
    return message(
        out -> {
          out.writeInt32(1, id);
          if (!name.isEmpty()) {
            out.writeString(2, name);
          }
          value.write(out);
        });
  }

  private static byte[] message(Fields fields) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      CodedOutputStream out = CodedOutputStream.newInstance(bytes);
      fields.write(out);
      out.flush();
      return bytes.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
