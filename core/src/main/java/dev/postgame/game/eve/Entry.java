package dev.postgame.game.eve;

/**
 * A combat line, or a notify line that holds a cue.
 *
 * @param amount or {@link Message#NONE}
 */
record Entry(long second, long line, int amount, Message message) {}
