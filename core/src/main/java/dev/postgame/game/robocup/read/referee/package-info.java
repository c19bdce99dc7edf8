/** Reads the GameController's YAML logs, and the text logs of the older one. */
@NullMarked
package dev.postgame.game.robocup.read.referee;

import org.jspecify.annotations.NullMarked;
