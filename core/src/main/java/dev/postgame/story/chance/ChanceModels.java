package dev.postgame.story.chance;

import dev.postgame.spi.InputException;
import dev.postgame.spi.Setting;
import dev.postgame.story.course.MatchCourse;
import dev.postgame.yaml.YamlEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The models of a run: the default, and those of a file. */
public final class ChanceModels {
  public static final ChanceModels DEFAULT = new ChanceModels(List.of());

  /** A file of this name beside the logs needs no flag. */
  public static final String USUAL_NAME = "win-chance.yaml";

  public static final Setting<ChanceModels> SETTING =
      new Setting<>(
          "win-chance",
          "FILE",
          "The model of the chance to win, as fit writes it. A "
              + USUAL_NAME
              + " in the logs' folder needs no flag.",
          ChanceModels::load);

  private final List<ModelEntry> entries;

  private ChanceModels(List<ModelEntry> entries) {
    this.entries = entries;
  }

  public ChanceModel of(MatchCourse course) {
    String game = course.report().game();
    ModelEntry entry =
        find(game, course.mode()).or(() -> find(game, "")).orElse(ModelEntry.DEFAULT);
    MatchKind kind = MatchKind.of(course);
    return new ChanceModel(
        entry.scoreModel(kind),
        course.hasContestedRounds() ? entry.roundModel(kind) : null,
        entry.matches());
  }

  /** Returns whether the file has a model for a game. */
  public boolean covers(String game) {
    return entries.stream().anyMatch(entry -> entry.game().equalsIgnoreCase(game));
  }

  /** Returns all that the file sets, in one spelling; empty for the default. */
  @Override
  public String toString() {
    return String.join("", entries.stream().map(ModelFile::format).toList());
  }

  private Optional<ModelEntry> find(String game, String mode) {
    return entries.stream().filter(entry -> entry.isFor(game, mode)).findFirst();
  }

  private static ChanceModels load(String file) {
    try {
      return new ChanceModels(
          ModelFile.parse(YamlEntry.text(() -> Files.newInputStream(Path.of(file)), file), file));
    } catch (InputException e) {
      throw new IllegalArgumentException(e.problem(file, 0).toString(), e);
    }
  }
}
