/** Adds matches to a library, and replaces their earlier versions. */
@NullMarked
package dev.postgame.library.importing;

import org.jspecify.annotations.NullMarked;
