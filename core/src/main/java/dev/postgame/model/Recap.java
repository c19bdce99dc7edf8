package dev.postgame.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The seconds that led to a death, a goal or the like.
 *
 * @param t the time of what they led to
 * @param player whom it befell, or null if it concerns no one player
 */
public record Recap(long t, @Nullable String player, String title, List<Event> events) {}
