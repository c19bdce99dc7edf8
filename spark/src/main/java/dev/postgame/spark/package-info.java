/** Imports logs on Spark. {@link dev.postgame.spark.PostgameSpark} is the way in. */
@NullMarked
package dev.postgame.spark;

import org.jspecify.annotations.NullMarked;
