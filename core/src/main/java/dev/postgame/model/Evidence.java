package dev.postgame.model;

import java.util.List;

/**
 * The events behind one cell of the players table.
 *
 * @param column the key of the cell's column
 * @param entries the first of them
 * @param count how many there were, listed or not
 */
public record Evidence(String player, String column, List<Entry> entries, long count) {
  /** An event, and how much it added to the cell. */
  public record Entry(Event event, double credit) {}
}
