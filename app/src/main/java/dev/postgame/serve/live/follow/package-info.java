/** Finds the files that change, and reads the matches under way in them. It needs no server. */
@NullMarked
package dev.postgame.serve.live.follow;

import org.jspecify.annotations.NullMarked;
