/** The app's own folder, and how other commands find the running app through it. */
@NullMarked
package dev.postgame.serve.folder;

import org.jspecify.annotations.NullMarked;
