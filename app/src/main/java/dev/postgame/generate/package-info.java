/** A seeded simulation of a shooter match, written as a replay. */
@NullMarked
package dev.postgame.generate;

import org.jspecify.annotations.NullMarked;
