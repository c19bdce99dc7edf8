/** Drafts a mapping from the names and values of a log's fields. */
@NullMarked
package dev.postgame.mapping.draft;

import org.jspecify.annotations.NullMarked;
