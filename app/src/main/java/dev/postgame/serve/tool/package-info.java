/** The screens that work on the library: comparing, correcting, saving and SQL. */
@NullMarked
package dev.postgame.serve.tool;

import org.jspecify.annotations.NullMarked;
