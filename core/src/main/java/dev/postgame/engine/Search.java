package dev.postgame.engine;

/**
 * What a game may use while it finds its matches.
 *
 * @param problems for those that belong to no match
 */
public record Search(Settings settings, ProblemLog problems, Workers workers) {}
