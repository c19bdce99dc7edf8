package dev.postgame.model;

import org.jspecify.annotations.Nullable;

/**
 * One of a game's own facts about a match.
 *
 * @param key its name under {@code details} in JSON
 * @param value a string, number or boolean, a list or string-keyed map of those, or null if unknown
 */
public record Fact(String key, String label, @Nullable Object value) {}
