/** Turns the lines of game and chat logs into messages. */
@NullMarked
package dev.postgame.game.eve.read;

import org.jspecify.annotations.NullMarked;
