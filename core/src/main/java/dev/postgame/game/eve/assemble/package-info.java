/** Merges a fight's logs, and infers who is who, the sides and the deaths. */
@NullMarked
package dev.postgame.game.eve.assemble;

import org.jspecify.annotations.NullMarked;
