/** What a folder remembers, so that an update reads and draws only what changed. */
@NullMarked
package dev.postgame.site.record;

import org.jspecify.annotations.NullMarked;
