/** A game's fleets, which no stage changes, and the settings. */
@NullMarked
package dev.postgame.game.homeworld.model;

import org.jspecify.annotations.NullMarked;
