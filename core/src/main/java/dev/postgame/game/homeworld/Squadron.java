package dev.postgame.game.homeworld;

import java.math.BigDecimal;

/** One row of a dump, with its costs as they stand there. */
record Squadron(
    int player, String ship, boolean alive, BigDecimal costIfAlive, BigDecimal cost, int size) {}
