/** The match report and the index: single HTML files that draw themselves from embedded data. */
@NullMarked
package dev.postgame.output.html;

import org.jspecify.annotations.NullMarked;
