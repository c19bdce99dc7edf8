package dev.postgame.model;

import org.jspecify.annotations.Nullable;

/**
 * A player at one instant. What the log does not tell is null.
 *
 * @param position where the player was last seen in this life, or null when off the map
 */
public record PlayerState(
    String id,
    String name,
    @Nullable String team,
    @Nullable Boolean alive,
    @Nullable Double health,
    @Nullable Position position) {}
