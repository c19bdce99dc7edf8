package dev.postgame.model;

import java.util.List;

/**
 * A turning point or a highlight.
 *
 * @param t when it begins, in milliseconds from the match's start
 * @param end when it ends; equal to {@code t} for an instant
 * @param players the ids of those involved, the main one first
 */
public record Moment(long t, long end, String kind, String text, List<String> players) {}
