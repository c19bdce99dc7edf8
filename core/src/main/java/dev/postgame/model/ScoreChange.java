package dev.postgame.model;

/** A team's new score, from time {@code t} on. */
public record ScoreChange(long t, String team, double score) {}
