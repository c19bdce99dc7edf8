/** Finds the files that are parts of one server's log. */
@NullMarked
package dev.postgame.game.server.find;

import org.jspecify.annotations.NullMarked;
