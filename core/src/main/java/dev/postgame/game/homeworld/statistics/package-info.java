/** Turns fleets into a report, and reports into balance tables. */
@NullMarked
package dev.postgame.game.homeworld.statistics;

import org.jspecify.annotations.NullMarked;
