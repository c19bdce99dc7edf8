/** A whole plug-in; docs/adding-a-game.md walks through it. */
@NullMarked
package org.example.kart;

import org.jspecify.annotations.NullMarked;
