/** What the launchers leave to Java, so that each of them need not do it in its own language. */
@NullMarked
package dev.postgame.cli.launch;

import org.jspecify.annotations.NullMarked;
