/** What a GameController's log says. */
@NullMarked
package dev.postgame.game.robocup.model.referee;

import org.jspecify.annotations.NullMarked;
