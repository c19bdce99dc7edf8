package dev.postgame.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a match.
 *
 * @param t milliseconds from the match's start
 * @param player the id of who acts
 * @param target the id of who is acted on
 * @param amount damage, healing, points or whatever the type measures
 * @param attributes the rest, such as {@code weapon}; {@code inferred} marks an event that the log
 *     only implies
 * @param line the line in {@code file}; for a binary file, the byte offset
 */
public record Event(
    long t,
    String type,
    @Nullable String player,
    @Nullable String target,
    @Nullable Double amount,
    @Nullable Position position,
    @Nullable Position targetPosition,
    Map<String, Object> attributes,
    String file,
    long line) {}
