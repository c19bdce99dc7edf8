package dev.postgame.game.homeworld.model;

import java.math.BigDecimal;

/** One row of a dump, with its costs as they stand there. */
public record Squadron(
    int player, String ship, boolean alive, BigDecimal costIfAlive, BigDecimal cost, int size) {}
