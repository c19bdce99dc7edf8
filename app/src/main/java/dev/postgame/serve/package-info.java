/** The app's server: who may come in, and which packages add routes. */
@NullMarked
package dev.postgame.serve;

import org.jspecify.annotations.NullMarked;
