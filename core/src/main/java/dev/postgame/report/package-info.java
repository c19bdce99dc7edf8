/** Builds reports, and holds the one implementation of them. */
@NullMarked
package dev.postgame.report;

import org.jspecify.annotations.NullMarked;
