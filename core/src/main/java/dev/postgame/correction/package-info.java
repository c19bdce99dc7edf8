/** A person's corrections, as a layer over what was logged. */
@NullMarked
package dev.postgame.correction;

import org.jspecify.annotations.NullMarked;
