package dev.postgame.model;

import org.jspecify.annotations.Nullable;

/**
 * A place on the map, in the game's units.
 *
 * @param z the height, or null if unknown
 */
public record Position(double x, double y, @Nullable Double z) {}
