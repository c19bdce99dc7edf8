/** Joins a game's logs on one clock, and finds where they disagree. */
@NullMarked
package dev.postgame.game.robocup.assemble;

import org.jspecify.annotations.NullMarked;
