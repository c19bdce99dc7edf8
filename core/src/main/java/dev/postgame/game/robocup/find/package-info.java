/** Finds the events, games and parts in an archive's folders. */
@NullMarked
package dev.postgame.game.robocup.find;

import org.jspecify.annotations.NullMarked;
