/** What all outputs share. Outputs walk a report; they compute no statistic and name no game. */
@NullMarked
package dev.postgame.output;

import org.jspecify.annotations.NullMarked;
