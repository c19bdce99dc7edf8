/** Tables as CSV. */
@NullMarked
package dev.postgame.output.csv;

import org.jspecify.annotations.NullMarked;
