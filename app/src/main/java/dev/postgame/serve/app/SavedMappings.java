package dev.postgame.serve.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.Postgame;
import dev.postgame.mapping.Mappings;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.model.Problem;
import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.folder.FileNames;
import dev.postgame.spi.InputException;
import dev.postgame.yaml.YamlEntry;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The mappings in the app's folder, one for each game. A file may also be put there by hand. */
public final class SavedMappings {
  /** One file. It has either a mapping or a mistake. */
  public record Saved(
      Path file, String text, @Nullable Mapping mapping, @Nullable Problem mistake) {
    public String name() {
      return String.valueOf(file.getFileName());
    }
  }

  private final Path folder;

  SavedMappings(Path folder) {
    this.folder = folder;
  }

  /** Returns them as they are now, the latest first. */
  public synchronized List<Saved> all() {
    File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(".yaml"));
    return Stream.of(requireNonNullElse(files, new File[0]))
        .sorted(
            Comparator.comparingLong(File::lastModified).reversed().thenComparing(File::getName))
        .map(file -> read(file.toPath()))
        .toList();
  }

  /** Returns those that can be used beside an analyzer's games, the latest first. */
  public List<Mappings.Written> beside(Postgame postgame) {
    Set<String> taken = new HashSet<>();
    postgame.games().forEach(game -> taken.add(game.id()));
    return all().stream()
        .filter(saved -> saved.mapping() != null && taken.add(saved.mapping().game().text()))
        .map(saved -> new Mappings.Written("", saved.name(), saved.text()))
        .toList();
  }

  public Optional<Saved> named(@Nullable String name) {
    return all().stream().filter(saved -> saved.name().equals(name)).findFirst();
  }

  public Optional<Saved> ofGame(String game) {
    return all().stream()
        .filter(saved -> saved.mapping() != null && saved.mapping().game().text().equals(game))
        .findFirst();
  }

  /** Writes a game's mapping, over the file that was edited if any, and returns the file's name. */
  public synchronized String put(@Nullable String edited, Mappings.Written mapping)
      throws IOException {
    String game = mapping.parse().game().text();
    FileNames names = new FileNames();
    all().forEach(saved -> names.reserve(FilenameUtils.removeExtension(saved.name())));
    Path file =
        named(edited)
            .map(Saved::file)
            .orElseGet(() -> folder.resolve(names.unique(game) + ".yaml"));
    AtomicFile.write(file, out -> out.write(mapping.yaml().getBytes(UTF_8)));
    return String.valueOf(file.getFileName());
  }

  private static Saved read(Path file) {
    String name = String.valueOf(file.getFileName());
    String text = "";
    try {
      text = YamlEntry.text(() -> Files.newInputStream(file), name);
      return new Saved(file, text, Mapping.parse(text, name), null);
    } catch (InputException e) {
      return new Saved(file, text, null, e.problem(name, 0));
    }
  }
}
