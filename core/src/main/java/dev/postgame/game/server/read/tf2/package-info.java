/** Team Fortress 2's lines and rounds. */
@NullMarked
package dev.postgame.game.server.read.tf2;

import org.jspecify.annotations.NullMarked;
