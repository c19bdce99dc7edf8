/** A match as its plays, and what was known after each. It holds no model. */
@NullMarked
package dev.postgame.story.course;

import org.jspecify.annotations.NullMarked;
