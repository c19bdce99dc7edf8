/** Turns what a game writes through the spi into a match, and holds it to the spi's rules. */
@NullMarked
package dev.postgame.writer;

import org.jspecify.annotations.NullMarked;
