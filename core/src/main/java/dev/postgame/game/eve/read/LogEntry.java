package dev.postgame.game.eve.read;

/**
 * A combat line, or a notify line that holds a cue.
 *
 * @param amount or {@link LogMessage#NONE}
 */
public record LogEntry(long second, long line, int amount, LogMessage message) {}
