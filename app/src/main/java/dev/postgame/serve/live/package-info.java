/** Watches paths, shows the matches under way in them, and stores those that end. */
@NullMarked
package dev.postgame.serve.live;

import org.jspecify.annotations.NullMarked;
