/** What the archive's names and folders tell of a game, before any log is read. */
@NullMarked
package dev.postgame.game.robocup.model.archive;

import org.jspecify.annotations.NullMarked;
