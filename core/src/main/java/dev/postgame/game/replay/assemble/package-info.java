/** Checks a match's records against each other, and mends their times. */
@NullMarked
package dev.postgame.game.replay.assemble;

import org.jspecify.annotations.NullMarked;
