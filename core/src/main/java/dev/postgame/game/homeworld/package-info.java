/**
 * Homeworld 2: fleets, losses and balance, from the stat dump that the game writes after a match.
 */
@NullMarked
package dev.postgame.game.homeworld;

import org.jspecify.annotations.NullMarked;
