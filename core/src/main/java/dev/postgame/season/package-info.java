/** Teams, series, tables and ratings across the matches of any game, from reports alone. */
@NullMarked
package dev.postgame.season;

import org.jspecify.annotations.NullMarked;
