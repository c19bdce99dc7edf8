package dev.postgame.game.eve;

/**
 * A chat message that starts or ends a match.
 *
 * @param word the part of the message that does so
 */
record Call(boolean starts, String speaker, String word, Place place) {
  long second() {
    return place.second();
  }
}
