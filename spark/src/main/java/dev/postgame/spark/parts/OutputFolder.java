package dev.postgame.spark.parts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.postgame.library.store.LibraryException;
import dev.postgame.library.store.PartLists;
import dev.postgame.spark.store.Store;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Serializable;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * The output, as one run writes it. Tasks write into a staging folder. At the end their files move
 * into place, and count from the moment at which the run's {@link PartLists list} follows them.
 */
public record OutputFolder(Store store, Path root, int run, Path staging) implements Serializable {
  private static final String STAGING = PartLists.FOLDER + "/staging";

  /** Is in a run's staging folder until another run takes over. */
  private static final String CLAIM = "claim";

  /** Takes the folder over from any run that died or is still going, and removes what that left. */
  public static OutputFolder begin(Store store, Path root) throws IOException {
    FileSystem files = store.of(root);
    if (!files.exists(new Path(root, PartLists.FOLDER)) && !tableFolders(files, root).isEmpty()) {
      throw new LibraryException(
          Store.locationOf(root) + " has Parquet tables from elsewhere; choose another folder");
    }
    // From here on, an earlier run cannot finish.
    files.delete(new Path(root, STAGING), true);
    Path staging = new Path(root, STAGING + "/" + UUID.randomUUID());
    files.create(new Path(staging, CLAIM)).close();
    OutputFolder output = new OutputFolder(store, root, lastRun(store, root) + 1, staging);
    output.removeUnlisted();
    return output;
  }

  /** Returns the files of one table that the last finished run left. */
  public static List<Path> filesOf(String table, Store store, Path root) throws IOException {
    return listed(store, root, lastRun(store, root)).stream()
        .filter(file -> file.table().equals(table))
        .map(file -> new Path(root, file.path()))
        .toList();
  }

  /** Returns the parts as they were before this run. */
  public List<Part> earlierParts() throws IOException {
    List<Part> parts = new ArrayList<>();
    listed(store, root, run - 1).stream()
        .collect(groupingBy(PartFile::part, TreeMap::new, toList()))
        .forEach((name, files) -> parts.add(new Part(name, files)));
    return parts;
  }

  PartFile stage(String table, String part, java.nio.file.Path content) throws IOException {
    PartFile file = PartFile.fresh(table, part);
    store.upload(content, pathOf(file));
    return file;
  }

  Path pathOf(PartFile file) {
    return file.isStaged() ? new Path(staging, file.stagedName()) : new Path(root, file.path());
  }

  /** Makes these parts, old and new, the whole of the output. */
  public void publish(List<Part> parts, JavaSparkContext spark) throws IOException {
    FileSystem files = store.of(root);
    List<PartFile> kept =
        parts.stream()
            .sorted(Comparator.comparing(Part::name))
            .flatMap(part -> part.files().stream())
            .toList();
    List<PartFile> gone = new ArrayList<>(listed(store, root, run - 1));
    gone.removeAll(Set.copyOf(kept));
    List<PartFile> added = kept.stream().filter(PartFile::isStaged).toList();
    if (!added.isEmpty() || !gone.isEmpty()) {
      Path list = stageList(kept);
      for (String folder : added.stream().map(PartFile::folder).distinct().toList()) {
        files.mkdirs(new Path(root, folder));
      }
      // A reader who knows nothing of lists, and joins to matches, then finds each match whole.
      for (boolean matches : List.of(false, true)) {
        spark
            .parallelize(ofMatches(added, matches))
            .foreach(file -> move(pathOf(file), new Path(root, file.path())));
      }
      if (!files.rename(list, listOf(root, run))) {
        throw takenOver();
      }
      for (boolean matches : gone.isEmpty() ? List.<Boolean>of() : List.of(true, false)) {
        spark.parallelize(ofMatches(gone, matches)).foreach(file -> delete(pathOf(file)));
      }
      delete(listOf(root, run - 1));
    }
    files.delete(staging, true);
  }

  private static List<PartFile> ofMatches(List<PartFile> files, boolean matches) {
    return files.stream().filter(file -> file.table().equals("matches") == matches).toList();
  }

  private Path stageList(List<PartFile> kept) throws IOException {
    Path list = new Path(staging, "list");
    try (Writer out = new OutputStreamWriter(store.of(list).create(list), UTF_8)) {
      for (PartFile file : kept) {
        out.write(file.path() + "\n");
      }
    }
    // A run that takes over later removes the list as well.
    if (!store.of(list).exists(new Path(staging, CLAIM))) {
      throw takenOver();
    }
    return list;
  }

  /** An earlier attempt at the task may have moved it. */
  private void move(Path from, Path to) throws IOException {
    if (!store.of(to).exists(to) && !store.of(to).rename(from, to)) {
      throw new IOException("cannot move " + from + " to " + to);
    }
  }

  private void delete(Path file) throws IOException {
    store.of(file).delete(file, false);
  }

  private LibraryException takenOver() {
    return new LibraryException(
        "another run began on " + Store.locationOf(root) + ", so this one added nothing");
  }

  private void removeUnlisted() throws IOException {
    FileSystem files = store.of(root);
    Set<PartFile> listed = Set.copyOf(listed(store, root, run - 1));
    for (Path parent : List.of(root, new Path(root, PartLists.FOLDER))) {
      for (Path folder : tableFolders(files, parent)) {
        for (FileStatus entry : files.listStatus(folder)) {
          Optional<PartFile> ours = PartFile.parse(entry.getPath().toString());
          if (ours.isPresent() && !listed.contains(ours.get())) {
            delete(entry.getPath());
          }
        }
      }
    }
  }

  private static List<Path> tableFolders(FileSystem files, Path parent) throws IOException {
    return entriesOf(files, parent)
        .filter(entry -> entry.getName().endsWith(PartFile.EXTENSION))
        .toList();
  }

  private static Stream<Path> entriesOf(FileSystem files, Path folder) throws IOException {
    return files.exists(folder)
        ? Stream.of(files.listStatus(folder)).map(FileStatus::getPath)
        : Stream.of();
  }

  /** Returns 0 if none has finished. */
  private static int lastRun(Store store, Path root) throws IOException {
    return PartLists.lastRun(
            entriesOf(store.of(root), new Path(root, PartLists.FOLDER)).map(Path::getName))
        .orElse(0);
  }

  private static Path listOf(Path root, int run) {
    return new Path(root, PartLists.FOLDER + "/" + PartLists.nameOf(run));
  }

  private static List<PartFile> listed(Store store, Path root, int run) throws IOException {
    if (run == 0) {
      return List.of();
    }
    Path list = listOf(root, run);
    try (BufferedReader in =
        new BufferedReader(new InputStreamReader(store.of(list).open(list), UTF_8))) {
      return in.lines()
          .map(
              line ->
                  PartFile.parse(line)
                      .orElseThrow(() -> new LibraryException(list + " is damaged")))
          .toList();
    }
  }
}
