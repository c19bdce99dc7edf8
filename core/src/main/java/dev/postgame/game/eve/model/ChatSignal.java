package dev.postgame.game.eve.model;

/**
 * A chat message that starts or ends a match.
 *
 * @param word the part of the message that does so
 */
public record ChatSignal(boolean starts, String speaker, String word, LinePosition place) {
  public long second() {
    return place.second();
  }
}
