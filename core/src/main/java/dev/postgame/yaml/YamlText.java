package dev.postgame.yaml;

import dev.postgame.spi.InputException;

/** A field's name or some SQL, as a mapping has it under a key. */
public record YamlText(String key, String text, YamlPlace place) {
  public InputException mistake(String message) {
    return place.mistake(key + ": " + message);
  }
}
