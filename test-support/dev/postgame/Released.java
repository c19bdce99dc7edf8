package dev.postgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.SortedSet;
import java.util.TreeSet;

/** What {@code released/} records. */
public final class Released {
  private Released() {}

  public static Path file(String name) {
    return Corpus.project("released/" + name);
  }

  /**
   * Holds today's names to a listing. A line may be added, with {@code -Dpostgame.addReleased}, and
   * never taken out.
   */
  public static void assertListed(String listing, Collection<String> current) throws IOException {
    SortedSet<String> released = new TreeSet<>(Files.readAllLines(file(listing)));
    assertThat(released.stream().filter(name -> !current.contains(name)))
        .as("released names that are gone")
        .isEmpty();
    if (Boolean.getBoolean("postgame.addReleased")) {
      released.addAll(current);
      Files.writeString(file(listing), String.join("\n", released) + "\n");
    }
    assertThat(current.stream().filter(name -> !released.contains(name)))
        .as("new names; -Dpostgame.addReleased lists them, for good")
        .isEmpty();
  }
}
