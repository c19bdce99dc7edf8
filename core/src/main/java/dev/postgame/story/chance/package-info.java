/** The model of the chance to win: its weights, their file, and their fitting. */
@NullMarked
package dev.postgame.story.chance;

import org.jspecify.annotations.NullMarked;
