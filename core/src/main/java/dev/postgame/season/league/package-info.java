/** Results into points and places. */
@NullMarked
package dev.postgame.season.league;

import org.jspecify.annotations.NullMarked;
