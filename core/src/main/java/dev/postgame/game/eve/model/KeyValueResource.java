package dev.postgame.game.eve.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/** A resource of {@code key = value} lines, in which a key may repeat. */
public record KeyValueResource(List<KeyValueResource.Line> lines) {
  public record Line(String key, String value) {}

  public static KeyValueResource load(String name) {
    try (InputStream in =
        requireNonNull(
            KeyValueResource.class.getResourceAsStream("/dev/postgame/game/eve/" + name), name)) {
      return new KeyValueResource(
          new String(in.readAllBytes(), UTF_8)
              .lines()
              .filter(line -> !line.isBlank() && !line.startsWith("#"))
              .map(
                  line ->
                      new Line(
                          line.substring(0, line.indexOf(" = ")),
                          line.substring(line.indexOf(" = ") + 3)))
              .toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a key's values, taking each as a list with commas. */
  public List<String> words(String key) {
    return lines.stream()
        .filter(line -> line.key().equals(key))
        .flatMap(line -> Stream.of(line.value().split(",", -1)))
        .map(String::strip)
        .toList();
  }
}
