package dev.postgame.game.robocup.read.robot;

import dev.postgame.game.robocup.model.robot.NaoInfo;
import dev.postgame.input.InputFile;
import dev.postgame.input.LineReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a robot's {@code nao.info}. */
final class NaoInfoReader {
  private static final int MOST_LINES = 1000;
  private static final Pattern KEYED = Pattern.compile("([A-Za-z ]{1,40})[:=](.*)");

  private NaoInfoReader() {}

  static NaoInfo read(InputFile file) throws IOException {
    List<String> bare = new ArrayList<>();
    Map<String, String> keyed = new HashMap<>();
    try (LineReader lines = file.lines()) {
      while (lines.next() && lines.number() <= MOST_LINES) {
        String line = lines.text().strip();
        Matcher pair = KEYED.matcher(line);
        if (pair.matches()) {
          String value = pair.group(2).replace("\"", "").strip();
          if (!value.isEmpty() && !value.equals("UNKNOWN")) {
            keyed.put(pair.group(1).strip().toLowerCase(Locale.ROOT), value);
          }
        } else if (!line.isEmpty()) {
          bare.add(line);
        }
      }
    }
    // The bare lines come in three orders. In each, the body's serial is just before its nickname.
    int body =
        IntStream.range(0, bare.size())
            .filter(i -> bare.get(i).matches("Nao\\d{4}"))
            .findFirst()
            .orElse(-1);
    String jersey = keyed.getOrDefault("playernumber", "");
    return new NaoInfo(
        body < 0 ? null : bare.get(body),
        body < 1 ? null : bare.get(body - 1),
        keyed.get("number"),
        jersey.matches("\\d\\d?") ? Integer.valueOf(jersey) : null,
        keyed.get("branch path"),
        keyed.get("revision number"),
        keyed.get("naoth compiled on"));
  }
}
