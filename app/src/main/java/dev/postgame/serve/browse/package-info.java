/** The library's matches, as pages and as JSON. */
@NullMarked
package dev.postgame.serve.browse;

import org.jspecify.annotations.NullMarked;
