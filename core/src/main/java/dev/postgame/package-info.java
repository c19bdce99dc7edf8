/** The entry point: {@link dev.postgame.Postgame} analyzes logs and opens timelines. */
@NullMarked
package dev.postgame;

import org.jspecify.annotations.NullMarked;
