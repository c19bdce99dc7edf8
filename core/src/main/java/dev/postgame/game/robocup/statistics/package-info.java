/** Turns a game into its report, and reports into totals. */
@NullMarked
package dev.postgame.game.robocup.statistics;

import org.jspecify.annotations.NullMarked;
