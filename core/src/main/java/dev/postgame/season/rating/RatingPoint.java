package dev.postgame.season.rating;

/** The rating after the match with this number. */
public record RatingPoint(int match, Rating rating) {}
