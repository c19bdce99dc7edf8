package dev.postgame.game.robocup.read.referee;

import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.Pose;
import dev.postgame.game.robocup.model.referee.StatusMessage;
import dev.postgame.game.robocup.model.referee.TeamSide;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decodes the packets in which robots tell the controller how they are. */
final class StatusPackets {
  private static final int SIZE = 32;
  private static final int VERSION = 4;
  private static final int MAGIC = 'R' | 'G' << 8 | 'r' << 16 | 't' << 24;
  private static final float BALL_FRESH_SECONDS = 3;

  private StatusPackets() {}

  /** Returns why the controller rejects this packet, or null if it takes it. */
  static @Nullable String fault(byte[] packet) {
    if (packet.length < SIZE) {
      return "it has " + packet.length + " bytes, not " + SIZE;
    }
    ByteBuffer bytes = ByteBuffer.wrap(packet).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.getInt(0) != MAGIC || packet[4] != VERSION) {
      return "it does not have the header of version " + VERSION;
    }
    boolean anyNaN =
        IntStream.range(2, SIZE / Float.BYTES)
            .anyMatch(i -> Float.isNaN(bytes.getFloat(i * Float.BYTES)));
    boolean inRange =
        packet[5] >= 1 && packet[5] <= Jersey.HIGHEST && (packet[7] == 0 || packet[7] == 1);
    return anyNaN || !inRange ? "a value in it is out of range" : null;
  }

  static int team(byte[] packet) {
    return Byte.toUnsignedInt(packet[6]);
  }

  static StatusMessage decode(long t, long line, TeamSide side, byte[] packet) {
    ByteBuffer bytes = ByteBuffer.wrap(packet).order(ByteOrder.LITTLE_ENDIAN);
    float ballAge = bytes.getFloat(20);
    double ballAhead =
        ballAge >= 0 && ballAge <= BALL_FRESH_SECONDS ? bytes.getFloat(24) : Double.NaN;
    Pose pose =
        Pose.reported(
            bytes.getFloat(8),
            bytes.getFloat(12),
            bytes.getFloat(16),
            ballAhead,
            bytes.getFloat(28));
    return new StatusMessage(t, line, new Jersey(side, packet[5]), packet[7] == 1, pose);
  }
}
