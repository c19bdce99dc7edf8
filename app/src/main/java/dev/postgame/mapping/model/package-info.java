/** What a mapping file says, and how it is read. */
@NullMarked
package dev.postgame.mapping.model;

import org.jspecify.annotations.NullMarked;
