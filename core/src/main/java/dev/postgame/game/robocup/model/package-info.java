/** A game with its logs joined, which no stage changes, and the settings. */
@NullMarked
package dev.postgame.game.robocup.model;

import org.jspecify.annotations.NullMarked;
