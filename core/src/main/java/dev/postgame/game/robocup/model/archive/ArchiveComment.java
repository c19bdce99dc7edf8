package dev.postgame.game.robocup.model.archive;

import org.jspecify.annotations.Nullable;

/**
 * The text of a {@code comments.txt}.
 *
 * @param level {@code event}, {@code part}, {@code robot}, {@code gc_logs} or {@code videos}
 * @param part the label of the part that it lies in
 */
public record ArchiveComment(String file, String level, @Nullable String part, String text) {}
