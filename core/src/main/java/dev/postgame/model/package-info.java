/** The words that users see: reports, tables, events, moments and problems. */
@NullMarked
package dev.postgame.model;

import org.jspecify.annotations.NullMarked;
