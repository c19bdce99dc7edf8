/** Puts the dumps in the order in which their games were played. */
@NullMarked
package dev.postgame.game.homeworld.find;

import org.jspecify.annotations.NullMarked;
