/** The first screen, and the ways in which logs get into the library. */
@NullMarked
package dev.postgame.serve.intake;

import org.jspecify.annotations.NullMarked;
