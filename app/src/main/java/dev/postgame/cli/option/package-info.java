/** The flags that commands share. */
@NullMarked
package dev.postgame.cli.option;

import org.jspecify.annotations.NullMarked;
