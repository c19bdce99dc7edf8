/** Adds up any stream of reports into totals, trends and maps. */
@NullMarked
package dev.postgame.summary;

import org.jspecify.annotations.NullMarked;
