package dev.postgame.game.robocup.read.robot;

import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.input.InputFile;
import dev.postgame.spi.Limits;
import dev.postgame.spi.ProblemLog;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Feeds a file's frames to a {@link RobotLog}, and reports what is wrong with the file. */
public final class RobotLogReader {
  private static final long LONGEST_PAUSE_MS = Duration.ofHours(6).toMillis();
  private static final Pattern OWN_RECORD =
      Pattern.compile(
          "(FrameInfo|BehaviorStateComplete|BehaviorStateSparse|RobotInfo|SensorJointData)\0");
  private static final Pattern FIRST_RECORD = Pattern.compile("(?s).{4}[A-Z]\\w{2,70}\0");

  private final InputFile file;
  private final ProblemLog problems;
  private final RobotLogBuilder log;
  private final FrameReader frame = new FrameReader();
  private final Set<String> reported = new HashSet<>();
  private long number = -1;
  private long frameOffset;
  private long shift;

  RobotLogReader(InputFile file, ProblemLog problems) {
    this.file = file;
    this.problems = problems;
    this.log = new RobotLogBuilder(file);
  }

  public static boolean recognises(ByteBuffer head) {
    CharSequence bytes = StandardCharsets.ISO_8859_1.decode(head);
    return FIRST_RECORD.matcher(bytes).lookingAt() && OWN_RECORD.matcher(bytes).find();
  }

  RobotLog read() throws IOException {
    try (RecordReader records = new RecordReader(file.open(), this::damaged)) {
      try {
        while (records.next()) {
          take(records);
        }
        if (number >= 0 && frame.time() < 0) {
          cutOff(frameOffset);
        }
      } catch (EOFException e) {
        cutOff(records.offset());
      }
    }
    endFrame();
    if (log.frames() == 0 && reported.isEmpty()) {
      problems.warning(file.name(), 0, "empty-log", "the log is empty");
    }
    return log.build();
  }

  private void take(RecordReader records) throws IOException {
    if (records.frame() != number) {
      endFrame();
      number = records.frame();
      frameOffset = records.offset();
    }
    if (FrameReader.USED.contains(records.name())) {
      ProtobufCursor payload = new ProtobufCursor(records.payload());
      try {
        frame.read(records.name(), payload);
      } catch (IOException notProtobuf) {
        damaged(records.offset());
      }
    }
  }

  private void endFrame() {
    if (frame.time() >= 0) {
      long step = frame.time() + shift - log.lastTime();
      if (log.frames() > 0
          && (step < 0
              || step > LONGEST_PAUSE_MS
              || log.lastTime() + step - log.firstTime() > Limits.MATCH_MS)) {
        shift -= step;
        warnOnce(
            "time-backwards",
            "the robot's time jumps at byte "
                + frameOffset
                + ", as after a restart; later frames are shifted to run on");
      }
      log.add(number, frame.frame(frame.time() + shift, frameOffset), frame.jersey());
    }
    frame.clear();
  }

  private void cutOff(long offset) {
    warnOnce(
        "cut-off",
        "the log is cut off in the record at byte " + offset + "; the frames before it are used");
  }

  private void damaged(long offset) {
    warnOnce(
        "malformed",
        "the log is damaged at byte "
            + offset
            + ", and perhaps later too; every frame that can be read is used");
  }

  private void warnOnce(String code, String message) {
    if (reported.add(code)) {
      problems.warning(file.name(), 0, code, message);
    }
  }
}
