/** Finds the logs in a store, and splits them among tasks. */
@NullMarked
package dev.postgame.spark.logs;

import org.jspecify.annotations.NullMarked;
