package dev.postgame.game.server.model;

/** A step of the server's clock that the match's time does not follow. */
public record ClockJump(long line, long byMs) {}
