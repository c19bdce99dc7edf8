package dev.postgame.game.robocup.archive;

import dev.postgame.input.Source;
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
    RobotName name,
    @Nullable Source gameLog,
    @Nullable Source sensorLog,
    @Nullable Source info,
    List<String> unread) {
  static RobotFiles of(Folder folder) {
    Source game = find(folder, "game.log");
    Source combined = find(folder, "combined.log");
    Source gameLog = game == null || (game.size() == 0 && combined != null) ? combined : game;
    Source sensorLog = find(folder, "sensor.log");
    Source info = find(folder, "nao.info");
    List<Source> used = Arrays.asList(gameLog, sensorLog, info);
    List<String> unread =
        folder.files.stream()
            .filter(found -> found.kind() != Layout.Kind.COMMENT && !used.contains(found.file()))
            .map(found -> found.file().fileName())
            .toList();
    RobotName name = RobotName.parse(folder.name());
    name = name == null ? RobotName.parse(RobotName.corrected(folder.name())) : name;
    return new RobotFiles(
        folder.shownAs(),
        name == null ? RobotName.UNKNOWN : name,
        gameLog,
        sensorLog,
        info,
        unread);
  }

  private static @Nullable Source find(Folder folder, String name) {
    return folder.files.stream()
        .map(Folder.Found::file)
        .filter(file -> Layout.usualName(file).equals(name))
        .findFirst()
        .orElse(null);
  }
}
