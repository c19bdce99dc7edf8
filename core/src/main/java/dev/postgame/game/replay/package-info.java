/** Postgame's own JSON Lines replay format, which FORMAT.md describes. */
@NullMarked
package dev.postgame.game.replay;

import org.jspecify.annotations.NullMarked;
