/** The command line: flags in, exit status out. */
@NullMarked
package dev.postgame.cli;

import org.jspecify.annotations.NullMarked;
