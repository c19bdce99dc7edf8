/** EVE Online: a fleet's game logs and Local chat, merged into matches. */
@NullMarked
package dev.postgame.game.eve;

import org.jspecify.annotations.NullMarked;
