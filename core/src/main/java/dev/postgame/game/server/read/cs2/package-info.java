/** Counter-Strike 2's lines and rounds. */
@NullMarked
package dev.postgame.game.server.read.cs2;

import org.jspecify.annotations.NullMarked;
