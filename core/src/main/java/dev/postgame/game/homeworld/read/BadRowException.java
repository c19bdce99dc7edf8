package dev.postgame.game.homeworld.read;

import dev.postgame.model.Problem;

/** A row that cannot be used. The message says why. */
final class BadRowException extends Exception {
  private static final long serialVersionUID = 1;

  BadRowException(String reason) {
    super(reason, null, false, false);
  }

  BadRowException(String field, String cell, String fault) {
    this("the " + field + " " + Problem.quote(cell) + " " + fault);
  }
}
