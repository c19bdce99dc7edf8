package dev.postgame.game.eve;

import dev.postgame.input.Source;

/** A line of a log, and its time in seconds of the epoch. */
record Place(Source file, long line, long second) {
  @Override
  public String toString() {
    return file.name() + ":" + line;
  }
}
