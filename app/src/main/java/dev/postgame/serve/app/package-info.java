/** What every part of the app builds on: the library, tasks, pages and answers. */
@NullMarked
package dev.postgame.serve.app;

import org.jspecify.annotations.NullMarked;
