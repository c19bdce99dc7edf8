/** Results for people to read: plain text for a terminal, and Markdown. */
@NullMarked
package dev.postgame.output.text;

import org.jspecify.annotations.NullMarked;
