/** A folder of maps' pictures: which belongs to which map and floor, and where it lies. */
@NullMarked
package dev.postgame.maps;

import org.jspecify.annotations.NullMarked;
