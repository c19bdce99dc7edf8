/** Compares two groups of reports, whatever their game. */
@NullMarked
package dev.postgame.compare;

import org.jspecify.annotations.NullMarked;
