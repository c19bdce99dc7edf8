/** From paths to lines of text: folders, archives, compression, encodings and limits. */
@NullMarked
package dev.postgame.input;

import org.jspecify.annotations.NullMarked;
