package dev.postgame.spark.logs;

import dev.postgame.correction.CorrectionFile;
import dev.postgame.mapping.Mappings;
import dev.postgame.report.Locations;
import dev.postgame.spark.logs.ListedFile.Kind;
import dev.postgame.spark.store.Store;
import dev.postgame.spi.InputException;
import dev.postgame.yaml.YamlEntry;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;

/** Every file under the paths given. Executors list them level by level, and keep the list. */
public final class Listing {
  private final Store store;
  private final List<ListedFile> given = new ArrayList<>();
  private final JavaRDD<ListedFile> files;

  /** The output is passed over, should it lie among the logs. */
  public Listing(JavaSparkContext spark, Store store, List<String> paths, Path output)
      throws IOException {
    this.store = store;
    for (String path : paths) {
      addGiven(path);
    }
    for (Path corrections : besideGivenFiles(CorrectionFile.USUAL_NAME)) {
      addGiven(corrections.toString());
    }
    JavaRDD<ListedFile> level = spark.parallelize(given, 1);
    JavaRDD<ListedFile> all = level;
    long folders = given.stream().filter(Listing::isFolder).count();
    while (folders > 0) {
      level =
          level
              .filter(Listing::isFolder)
              // After a round-robin repartition, Spark could not make up for a lost executor.
              .keyBy(ListedFile::location)
              .partitionBy(new HashPartitioner((int) Math.min(folders, spark.defaultParallelism())))
              .values()
              .flatMap(folder -> entriesOf(folder, store))
              .filter(entry -> !isFolder(entry) || !entry.path().equals(output))
              .persist(StorageLevel.DISK_ONLY());
      all = all.union(level);
      folders = level.filter(Listing::isFolder).count();
    }
    this.files = all.filter(entry -> !isFolder(entry));
  }

  /** Returns how many files there are. */
  public long count() {
    return files.count();
  }

  JavaRDD<ListedFile> files() {
    return files;
  }

  public List<GivenPath> paths() {
    return given.stream().map(ListedFile::given).toList();
  }

  /** Returns the mappings beside the logs, from where {@link Mappings#beside} would look. */
  public List<Mappings.Written> mappings() throws IOException {
    Set<Path> found = besideGivenFiles(Mappings.USUAL_NAME);
    found.addAll(
        files
            .filter(
                file ->
                    file.fileName().equals(Mappings.USUAL_NAME)
                        && file.name().split("/").length <= Mappings.MOST_LEVELS_DOWN + 1)
            .map(ListedFile::path)
            .collect());
    List<Mappings.Written> mappings = new ArrayList<>();
    for (Path file : found) {
      String name = Store.locationOf(file);
      mappings.add(
          new Mappings.Written(
              Locations.folderOf(name),
              name,
              YamlEntry.text(() -> store.of(file).open(file), name)));
    }
    return mappings;
  }

  private void addGiven(String text) throws IOException {
    Path path = store.resolve(text);
    try {
      FileStatus status = store.of(path).getFileStatus(path);
      GivenPath named = new GivenPath(given.size(), text, path, status.isDirectory());
      given.add(ListedFile.of(named, named.isFolder() ? "" : path.getName(), status));
    } catch (FileNotFoundException e) {
      throw new InputException(text, 0, "unreadable", "there is no such file or folder");
    }
  }

  private Set<Path> besideGivenFiles(String name) throws IOException {
    Set<Path> found = new LinkedHashSet<>();
    for (Path folder :
        paths().stream()
            .filter(each -> !each.isFolder())
            .map(each -> each.path().getParent())
            .distinct()
            .toList()) {
      if (store.of(folder).exists(new Path(folder, name))) {
        found.add(new Path(folder, name));
      }
    }
    return found;
  }

  private static boolean isFolder(ListedFile entry) {
    return entry.kind() == Kind.FOLDER;
  }

  private static Iterator<ListedFile> entriesOf(ListedFile folder, Store store) {
    RemoteIterator<FileStatus> entries;
    try {
      entries = store.of(folder.path()).listStatusIterator(folder.path());
      if (!entries.hasNext()) {
        return List.of(folder.as(Kind.EMPTY_FOLDER)).iterator();
      }
    } catch (IOException e) {
      // Reading it will say what is wrong.
      return List.of(folder.as(Kind.FILE)).iterator();
    }
    String prefix = folder.name().isEmpty() ? "" : folder.name() + "/";
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return Uncheck.getAsBoolean(entries::hasNext);
      }

      @Override
      public ListedFile next() {
        FileStatus entry = Uncheck.get(entries::next);
        return ListedFile.of(folder.given(), prefix + entry.getPath().getName(), entry);
      }
    };
  }
}
