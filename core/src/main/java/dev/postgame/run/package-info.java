/**
 * One run from paths to reports: recognising files, running the games' jobs, and folding a summary.
 */
@NullMarked
package dev.postgame.run;

import org.jspecify.annotations.NullMarked;
