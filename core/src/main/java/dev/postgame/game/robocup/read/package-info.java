/** Reads an archive's schedule and its teams' names. */
@NullMarked
package dev.postgame.game.robocup.read;

import org.jspecify.annotations.NullMarked;
