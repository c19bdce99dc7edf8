package dev.postgame.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.postgame.Postgame;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.model.Problem;
import dev.postgame.report.Locations;
import dev.postgame.spi.InputException;
import dev.postgame.yaml.Spelling;
import dev.postgame.yaml.YamlEntry;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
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

  /**
   * A mapping as it was written, which can be sent to another machine.
   *
   * @param folder the start of its logs' locations; empty for all logs
   * @param name its name in messages
   */
  public record Written(String folder, String name, String yaml) implements Serializable {
    /** Returns it for the logs whose locations start so. */
    public Written at(String location) {
      return new Written(location, name, yaml);
    }

    public Mapping parse() {
      return Mapping.parse(yaml, name);
    }
  }

  public static final String USUAL_NAME = MappedFolders.FILE_NAME;

  public static final int MOST_LEVELS_DOWN = MappedFolders.MOST_LEVELS_DOWN;

  private final List<Written> written;
  private final MappedFolders folders;
  private final @Nullable ReplayCopies copies;

  private Mappings(List<Written> written, boolean yielding, @Nullable ReplayCopies copies) {
    // One mapping may be given for each of many files.
    Map<Written, Mapping> parsed = new HashMap<>();
    Map<String, Mapping> byFolder = new TreeMap<>();
    written.forEach(
        each -> byFolder.put(each.folder, parsed.computeIfAbsent(each.at(""), Written::parse)));
    this.written = List.copyOf(written);
    this.folders = new MappedFolders(byFolder, yielding);
    this.copies = copies;
  }

  public static Mappings of(List<Written> written) {
    return new Mappings(written, false, null);
  }

  /** Returns these for no log. Their games give titles and totals to stored matches. */
  public static Mappings forNoLog(List<Written> written) {
    return of(written.stream().map(each -> each.at("\0" + each.name)).toList());
  }

  /** Returns it for the logs that no other game knows by their content. */
  static Mappings forUnknownLogs(Written written) {
    return new Mappings(List.of(written.at(MappedFolders.EVERYWHERE)), true, null);
  }

  public List<Written> written() {
    return written;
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
    return of(List.of(new Written(MappedFolders.EVERYWHERE, name, resource(name + ".yaml"))));
  }

  /** Returns the mapping in a file, for all logs. */
  public static Mappings read(Path file) {
    return of(List.of(load(MappedFolders.EVERYWHERE, file)));
  }

  /**
   * Returns each {@code mapping.yaml} that lies beside these files or in these folders, for the
   * logs in its own folder and below. There may be none.
   */
  public static Mappings beside(List<Path> paths) {
    return of(
        MappedFolders.find(paths).stream()
            .map(file -> load(Locations.folderOf(Locations.of(file)), file))
            .toList());
  }

  /** Returns whether there is no mapping. */
  public boolean isEmpty() {
    return folders.byFolder().isEmpty();
  }

  /** Returns these mappings, also leaving a copy of each match as a replay. */
  public Mappings copyingTo(ReplayCopies replays) {
    return new Mappings(written, folders.yielding(), replays);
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
    return forAll == null || folders.yielding() ? result : result.withGame(forAll.game().text());
  }

  private static Written load(String folder, Path file) {
    String name = file.toString();
    return new Written(folder, name, YamlEntry.text(() -> Files.newInputStream(file), name));
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(Mappings.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
