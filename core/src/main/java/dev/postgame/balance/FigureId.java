package dev.postgame.balance;

import org.jspecify.annotations.Nullable;

/**
 * What one figure is known by, across matches.
 *
 * @param row its subject; null for a figure of the whole match
 */
public record FigureId(String table, @Nullable String row, String metric) {}
