/** Ratings, and how well they predict. */
@NullMarked
package dev.postgame.season.rating;

import org.jspecify.annotations.NullMarked;
