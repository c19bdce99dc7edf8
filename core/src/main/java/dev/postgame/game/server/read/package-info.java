/** Reads a log's lines, and cuts it into matches and rounds. */
@NullMarked
package dev.postgame.game.server.read;

import org.jspecify.annotations.NullMarked;
