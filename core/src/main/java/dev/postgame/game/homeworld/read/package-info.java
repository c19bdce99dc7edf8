/** Reads the rows of a dump. */
@NullMarked
package dev.postgame.game.homeworld.read;

import org.jspecify.annotations.NullMarked;
