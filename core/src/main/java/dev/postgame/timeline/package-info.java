/**
 * Players' state as events apply, and compact storage of events with look-up by time and player.
 */
@NullMarked
package dev.postgame.timeline;

import org.jspecify.annotations.NullMarked;
