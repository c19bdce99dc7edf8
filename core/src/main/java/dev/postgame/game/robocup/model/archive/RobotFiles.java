package dev.postgame.game.robocup.model.archive;

import dev.postgame.input.InputFile;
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
    List<String> unread) {}
