package dev.postgame.game.homeworld;

import dev.postgame.input.Text;

/** A row that cannot be used. The message says why. */
final class BadRow extends Exception {
  private static final long serialVersionUID = 1;

  BadRow(String reason) {
    super(reason, null, false, false);
  }

  BadRow(String field, String cell, String fault) {
    this("the " + field + " " + Text.quote(cell) + " " + fault);
  }
}
