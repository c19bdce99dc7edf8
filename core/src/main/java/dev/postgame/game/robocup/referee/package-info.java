/**
 * Reads the log of the GameController, the referee's program, in its YAML and its older text form.
 */
@NullMarked
package dev.postgame.game.robocup.referee;

import org.jspecify.annotations.NullMarked;
