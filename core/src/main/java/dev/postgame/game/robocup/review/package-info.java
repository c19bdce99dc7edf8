/** Joins a game's logs on one clock, and reports on the game and across games. */
@NullMarked
package dev.postgame.game.robocup.review;

import org.jspecify.annotations.NullMarked;
