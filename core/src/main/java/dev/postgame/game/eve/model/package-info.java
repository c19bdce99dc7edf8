/** A fight and its parts, which no stage changes, and the settings. */
@NullMarked
package dev.postgame.game.eve.model;

import org.jspecify.annotations.NullMarked;
