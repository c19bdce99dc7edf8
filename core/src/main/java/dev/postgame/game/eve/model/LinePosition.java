package dev.postgame.game.eve.model;

import dev.postgame.input.InputFile;

/** A line of a log, and its time in seconds of the epoch. */
public record LinePosition(InputFile file, long line, long second) {
  @Override
  public String toString() {
    return file.name() + ":" + line;
  }
}
