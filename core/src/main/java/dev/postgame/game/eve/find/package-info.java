/** Finds which logs and times make each match or fight. */
@NullMarked
package dev.postgame.game.eve.find;

import org.jspecify.annotations.NullMarked;
