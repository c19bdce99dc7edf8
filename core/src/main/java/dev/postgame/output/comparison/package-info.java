/** A comparison as sentences, tables and files. */
@NullMarked
package dev.postgame.output.comparison;

import org.jspecify.annotations.NullMarked;
