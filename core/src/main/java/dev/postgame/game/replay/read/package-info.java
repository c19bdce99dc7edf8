/** Parses blocks of lines into batches of records, side by side. */
@NullMarked
package dev.postgame.game.replay.read;

import org.jspecify.annotations.NullMarked;
