/** Turns a fight into its report's events, tables and visuals. */
@NullMarked
package dev.postgame.game.eve.statistics;

import org.jspecify.annotations.NullMarked;
