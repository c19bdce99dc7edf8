/** Reports as named, typed rows, and their totals. It knows no database. */
@NullMarked
package dev.postgame.table;

import org.jspecify.annotations.NullMarked;
