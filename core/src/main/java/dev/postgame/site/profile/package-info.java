/** The figures of one player, team, map or other subject across matches. */
@NullMarked
package dev.postgame.site.profile;

import org.jspecify.annotations.NullMarked;
