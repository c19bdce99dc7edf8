/** The library's file and its tables: opening, migrating, and reading reports back. */
@NullMarked
package dev.postgame.library.store;

import org.jspecify.annotations.NullMarked;
