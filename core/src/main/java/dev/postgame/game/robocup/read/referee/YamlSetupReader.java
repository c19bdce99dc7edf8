package dev.postgame.game.robocup.read.referee;

import dev.postgame.game.robocup.model.referee.GameSetup;
import dev.postgame.input.InputFile;
import dev.postgame.spi.InputException;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the metadata with which a YAML log begins. */
final class YamlSetupReader {
  private YamlSetupReader() {}

  static GameSetup of(InputFile file, YamlItemReader.@Nullable Item first) {
    YamlNode metadata = first == null ? YamlNode.MISSING : first.node().get("entry");
    YamlNode competition = metadata.get("params").get("competition");
    YamlNode teams = metadata.get("params").get("game").get("teams");
    Integer home = teams.get("home").get("number").integer();
    Integer away = teams.get("away").get("number").integer();
    if (home == null || away == null) {
      throw new InputException(
          file.name(),
          1,
          "bad-header",
          "it does not begin with a GameController's metadata that gives both teams' numbers: it is cut off, or no referee's log");
    }
    Map<String, Long> durations = new HashMap<>();
    for (String phase : ControllerVocabulary.PHASES) {
      Long duration =
          competition.get(phase.contains("Extra") ? "extraHalfDuration" : "halfDuration").millis();
      if (duration != null && phase.endsWith("Half")) {
        durations.put(phase, duration);
      }
    }
    String division = competition.get("division").textOrNull();
    OffsetDateTime opened = instant(metadata.get("timestamp").text());
    return new GameSetup(
        division == null ? GameSetup.League.SPL : GameSetup.League.HSL,
        competition.get("name").textOrNull(),
        division,
        competition.get("playersPerTeam").integer(),
        opened == null ? null : opened.toInstant(),
        opened == null ? null : opened.toLocalDateTime(),
        new GameSetup.LoggedTeam(home, null),
        new GameSetup.LoggedTeam(away, null),
        durations);
  }

  private static @Nullable OffsetDateTime instant(String text) {
    try {
      return OffsetDateTime.parse(text);
    } catch (DateTimeParseException e) {
      return null;
    }
  }
}
