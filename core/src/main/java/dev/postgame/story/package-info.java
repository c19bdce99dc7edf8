/** What decided a match: the chances to win, each moment's importance, and the sentences. */
@NullMarked
package dev.postgame.story;

import org.jspecify.annotations.NullMarked;
