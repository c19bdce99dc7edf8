/** Files in Hadoop's file systems, and on a task's own disk. */
@NullMarked
package dev.postgame.spark.store;

import org.jspecify.annotations.NullMarked;
