/** The files under an output folder. */
@NullMarked
package dev.postgame.output.folder;

import org.jspecify.annotations.NullMarked;
