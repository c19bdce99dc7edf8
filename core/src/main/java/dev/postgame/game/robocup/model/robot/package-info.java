/** What a robot's own files say. */
@NullMarked
package dev.postgame.game.robocup.model.robot;

import org.jspecify.annotations.NullMarked;
