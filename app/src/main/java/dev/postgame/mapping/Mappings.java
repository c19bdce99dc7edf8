package dev.postgame.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.postgame.Postgame;
import dev.postgame.input.IoFailures;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import dev.postgame.yaml.Entry;
import dev.postgame.yaml.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The mappings through which a game's own telemetry is read. An instance is immutable.
 *
 * <p>A mistake that shows without the logs is thrown as an {@link InputException}. Any other is a
 * problem of the run.
 */
public final class Mappings {

  private final MappedFolders folders;
  private final @Nullable ReplayCopies copies;

  private Mappings(MappedFolders folders, @Nullable ReplayCopies copies) {
    this.folders = folders;
    this.copies = copies;
  }

  /** Returns the names of those that ship with Postgame. */
  public static List<String> names() {
    return resource("names.txt").lines().toList();
  }

  /**
   * Returns one that ships with Postgame, for all logs.
   *
   * @throws IllegalArgumentException if there is none of this name
   */
  public static Mappings named(String name) {
    if (!names().contains(name)) {
      throw new IllegalArgumentException(
          Problem.quote(name)
              + " is neither a file nor a mapping that ships with Postgame"
              + Spelling.hint(name, names()));
    }
    return forAll(Mapping.parse(resource(name + ".yaml"), name));
  }

  /** Returns the mapping in a file, for all logs. */
  public static Mappings read(Path file) {
    return forAll(parse(file));
  }

  /**
   * Returns each {@code mapping.yaml} that lies beside these files or in these folders, for the
   * logs in its own folder and below. There may be none.
   */
  public static Mappings beside(List<Path> paths) {
    Map<String, Mapping> byFolder = new TreeMap<>();
    for (Path file : MappedFolders.find(paths)) {
      byFolder.put(MappedFolders.folderOf(file), parse(file));
    }
    return new Mappings(new MappedFolders(byFolder), null);
  }

  /** Returns whether there is no mapping. */
  public boolean isEmpty() {
    return folders.byFolder().isEmpty();
  }

  /** Returns these mappings, also leaving a copy of each match as a replay. */
  public Mappings copyingTo(ReplayCopies replays) {
    return new Mappings(folders, replays);
  }

  /** Returns the analyzer with these mappings' games. A mapping for all logs leaves it no other. */
  public Postgame applyTo(Postgame postgame) {
    Postgame result = postgame;
    for (Mapping mapping : folders.oneOfEachGame()) {
      if (postgame.games().stream().anyMatch(game -> game.id().equals(mapping.game().text()))) {
        throw mapping.game().mistake("Postgame already has a game with this id; choose another");
      }
      result = result.withPlugin(new MappedGame(mapping, folders, copies));
    }
    Mapping forAll = folders.byFolder().get(MappedFolders.EVERYWHERE);
    return forAll == null ? result : result.withGame(forAll.game().text());
  }

  private static Mappings forAll(Mapping mapping) {
    return new Mappings(new MappedFolders(Map.of(MappedFolders.EVERYWHERE, mapping)), null);
  }

  private static Mapping parse(Path file) {
    String name = file.toString();
    try {
      return Mapping.parse(Entry.text(Files.newInputStream(file), name), name);
    } catch (IOException e) {
      Problem problem = IoFailures.unreadable(name, e);
      throw new InputException(name, 0, problem.code(), problem.message());
    }
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(Mappings.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
