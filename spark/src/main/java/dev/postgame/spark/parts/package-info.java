/** The output: parts, each of which is a small library as Parquet. */
@NullMarked
package dev.postgame.spark.parts;

import org.jspecify.annotations.NullMarked;
