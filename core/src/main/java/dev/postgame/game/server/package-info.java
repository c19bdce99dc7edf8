/**
 * The logs of Counter-Strike 2 and Team Fortress 2 servers. A game's reader finds the live rounds
 * and keeps them in a draft, which is then played to the shooter analyses as standard events.
 */
@NullMarked
package dev.postgame.game.server;

import org.jspecify.annotations.NullMarked;
