/** Seasons as tables, in text, CSV or JSON. */
@NullMarked
package dev.postgame.output.standings;

import org.jspecify.annotations.NullMarked;
