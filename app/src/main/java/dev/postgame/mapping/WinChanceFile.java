package dev.postgame.mapping;

import dev.postgame.Postgame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The model of the chance to win that lies beside the logs. */
public final class WinChanceFile {
  private static final String SETTING = "win-chance";
  public static final String USUAL_NAME = SETTING + ".yaml";

  private WinChanceFile() {}

  /** Throws {@link IllegalArgumentException} if it has a mistake, or if several differ. */
  public static Postgame applyIfBeside(Postgame postgame, List<Path> logs) {
    if (postgame.settingValues().containsKey(SETTING)) {
      return postgame;
    }
    List<Path> files =
        logs.stream()
            .map(
                log ->
                    Files.isDirectory(log)
                        ? log.resolve(USUAL_NAME)
                        : log.resolveSibling(USUAL_NAME))
            .distinct()
            .filter(Files::isRegularFile)
            .toList();
    List<Postgame> choices =
        files.stream().map(file -> postgame.withSetting(SETTING, file.toString())).toList();
    if (choices.stream().map(Postgame::settingValues).distinct().count() > 1) {
      throw new IllegalArgumentException(
          "the models " + files + " differ; choose one with --" + SETTING);
    }
    return choices.isEmpty() ? postgame : choices.get(0);
  }
}
