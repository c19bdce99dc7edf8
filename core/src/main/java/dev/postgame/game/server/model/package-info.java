/** A match as a server logged it, which no stage changes, and the settings. */
@NullMarked
package dev.postgame.game.server.model;

import org.jspecify.annotations.NullMarked;
