/** Log files as tables, in a DuckDB that can reach nothing else. */
@NullMarked
package dev.postgame.mapping.source;

import org.jspecify.annotations.NullMarked;
