/** The mappings that the app keeps, and the screen on which they are made. */
@NullMarked
package dev.postgame.serve.mapping;

import org.jspecify.annotations.NullMarked;
