/** Reports and events in one DuckDB file. */
@NullMarked
package dev.postgame.library;

import org.jspecify.annotations.NullMarked;
