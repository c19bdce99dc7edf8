/** Results as JSON. */
@NullMarked
package dev.postgame.output.json;

import org.jspecify.annotations.NullMarked;
