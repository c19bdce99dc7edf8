/** A folder of pages, kept up to date as matches are added, replaced and removed. */
@NullMarked
package dev.postgame.site;

import org.jspecify.annotations.NullMarked;
