/** Analyses that are not one game's own: evidence, totals, heatmap grids, tracks and recaps. */
@NullMarked
package dev.postgame.analysis;

import org.jspecify.annotations.NullMarked;
