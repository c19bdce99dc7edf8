/** Replaces the names of players and files in reports. */
@NullMarked
package dev.postgame.anonymize;

import org.jspecify.annotations.NullMarked;
