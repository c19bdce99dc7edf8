/** Turns a match into its report, counting as each game does. */
@NullMarked
package dev.postgame.game.server.statistics;

import org.jspecify.annotations.NullMarked;
