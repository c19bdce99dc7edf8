/** A mapping's tables to replays. */
@NullMarked
package dev.postgame.mapping.convert;

import org.jspecify.annotations.NullMarked;
