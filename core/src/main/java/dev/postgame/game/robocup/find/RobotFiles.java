package dev.postgame.game.robocup.find;

import dev.postgame.input.InputFile;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One robot's folder in one part of a game.
 *
 * @param gameLog {@code game.log}, or else {@code combined.log}, which is the same with images
 * @param unread the names of the files that Postgame has no use for
 */
public record RobotFiles(
    String folder,
    RobotFolderName name,
    @Nullable InputFile gameLog,
    @Nullable InputFile sensorLog,
    @Nullable InputFile info,
    List<String> unread) {
  static RobotFiles of(ArchiveFolder folder) {
    InputFile game = find(folder, "game.log");
    InputFile combined = find(folder, "combined.log");
    InputFile gameLog = game == null || (game.size() == 0 && combined != null) ? combined : game;
    InputFile sensorLog = find(folder, "sensor.log");
    InputFile info = find(folder, "nao.info");
    List<InputFile> used = Arrays.asList(gameLog, sensorLog, info);
    List<String> unread =
        folder.files.stream()
            .filter(
                found -> found.kind() != ArchiveLayout.Kind.COMMENT && !used.contains(found.file()))
            .map(found -> found.file().fileName())
            .toList();
    RobotFolderName name = RobotFolderName.parse(folder.name());
    name = name == null ? RobotFolderName.parse(RobotFolderName.corrected(folder.name())) : name;
    return new RobotFiles(
        folder.shownAs(),
        name == null ? RobotFolderName.UNKNOWN : name,
        gameLog,
        sensorLog,
        info,
        unread);
  }

  private static @Nullable InputFile find(ArchiveFolder folder, String name) {
    return folder.files.stream()
        .map(ArchiveFolder.Found::file)
        .filter(file -> ArchiveLayout.usualName(file).equals(name))
        .findFirst()
        .orElse(null);
  }
}
