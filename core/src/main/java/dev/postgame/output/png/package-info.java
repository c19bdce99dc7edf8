/** Heatmaps as pictures. */
@NullMarked
package dev.postgame.output.png;

import org.jspecify.annotations.NullMarked;
