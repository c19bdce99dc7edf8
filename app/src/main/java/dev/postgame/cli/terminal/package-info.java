/** A command's streams, progress, problems and exit status. */
@NullMarked
package dev.postgame.cli.terminal;

import org.jspecify.annotations.NullMarked;
