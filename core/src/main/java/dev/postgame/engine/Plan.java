package dev.postgame.engine;

import java.util.List;

/**
 * The jobs that read a game's matches, in the order of their reports, and the game's totals across
 * them.
 */
public record Plan(List<Job> jobs, Summarizer summarizer) {
  public Plan(List<Job> jobs) {
    this(jobs, new Summarizer() {});
  }
}
