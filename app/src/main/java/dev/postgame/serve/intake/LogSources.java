package dev.postgame.serve.intake;

import dev.postgame.Postgame;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The logs that the first screen offers. */
final class LogSources {
  /** A game's own folder of logs. */
  record Found(String game, Path folder) {}

  /** In a checkout, the program lies some folders below the examples. */
  private static final int MOST_FOLDERS_UP = 4;

  private LogSources() {}

  static Optional<Path> examples() {
    try {
      Path program =
          Path.of(LogSources.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Stream.iterate(program, Objects::nonNull, Path::getParent)
          .limit(MOST_FOLDERS_UP)
          .map(place -> place.resolveSibling("examples"))
          .filter(folder -> Files.isRegularFile(folder.resolve("replay/harbor.jsonl")))
          .findFirst();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  static List<Found> onThisComputer(Postgame postgame) {
    return postgame.games().stream()
        .flatMap(
            game ->
                postgame.withGame(game.id()).usualFolders().stream()
                    .filter(Files::isDirectory)
                    .map(folder -> new Found(game.title(), folder)))
        .toList();
  }
}
