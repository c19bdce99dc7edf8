/** What a report says by weapon, side, spawn or any other subject, and its totals. */
@NullMarked
package dev.postgame.balance;

import org.jspecify.annotations.NullMarked;
