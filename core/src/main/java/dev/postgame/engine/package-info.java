/** The contracts between games and analyses: the game interface, event batches and listeners. */
@NullMarked
package dev.postgame.engine;

import org.jspecify.annotations.NullMarked;
