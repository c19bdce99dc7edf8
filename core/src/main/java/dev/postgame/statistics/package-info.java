/** Tells a difference between two groups of matches from chance. The match is the unit. */
@NullMarked
package dev.postgame.statistics;

import org.jspecify.annotations.NullMarked;
