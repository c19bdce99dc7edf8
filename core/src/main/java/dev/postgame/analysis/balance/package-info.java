/** What the balance tables need of each match: weapons in use, spawns and steps. */
@NullMarked
package dev.postgame.analysis.balance;

import org.jspecify.annotations.NullMarked;
