/** The statistics and key moments of shooters, from the standard events. */
@NullMarked
package dev.postgame.analysis.shooter;

import org.jspecify.annotations.NullMarked;
