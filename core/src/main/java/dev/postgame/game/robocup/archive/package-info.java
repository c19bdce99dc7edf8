/**
 * Makes games out of an archive's folders, names and schedule, without reading a log to its end.
 */
@NullMarked
package dev.postgame.game.robocup.archive;

import org.jspecify.annotations.NullMarked;
