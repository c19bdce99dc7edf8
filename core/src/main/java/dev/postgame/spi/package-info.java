/**
 * What a game implements, and what it is handed. A game is a {@link dev.postgame.spi.Game} that
 * {@link java.util.ServiceLoader} finds. Of the interfaces here, games implement only {@code Game},
 * {@code Job.Work} and {@code Summarizer}: the others are Postgame's to implement, and may gain
 * methods.
 */
@NullMarked
package dev.postgame.spi;

import org.jspecify.annotations.NullMarked;
