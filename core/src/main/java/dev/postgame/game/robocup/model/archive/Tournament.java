package dev.postgame.game.robocup.model.archive;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event, or the logs that lie in none.
 *
 * @param fixtures in order of time
 * @param strayVideos those whose names do not tell their game
 */
public record Tournament(
    @Nullable String name,
    List<Fixture> fixtures,
    List<ArchiveComment> comments,
    List<VideoFile> strayVideos) {}
