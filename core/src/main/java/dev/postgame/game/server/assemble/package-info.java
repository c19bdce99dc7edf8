/** Infers a match's teams and the extent of its map. */
@NullMarked
package dev.postgame.game.server.assemble;

import org.jspecify.annotations.NullMarked;
