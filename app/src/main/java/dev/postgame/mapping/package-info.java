/** Games that a mapping file describes. */
@NullMarked
package dev.postgame.mapping;

import org.jspecify.annotations.NullMarked;
