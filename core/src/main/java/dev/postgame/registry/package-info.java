/** Finds the games, and checks what they declare. */
@NullMarked
package dev.postgame.registry;

import org.jspecify.annotations.NullMarked;
