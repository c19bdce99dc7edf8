/** One class for each command. */
@NullMarked
package dev.postgame.cli.command;

import org.jspecify.annotations.NullMarked;
