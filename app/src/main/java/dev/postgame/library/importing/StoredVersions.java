package dev.postgame.library.importing;

import dev.postgame.library.store.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The library's matches in memory, to be looked up without a query. */
final class StoredVersions {
  /** A stored match. It stays in the indexes once it is removed. */
  static final class Stored {
    final MatchVersion version;

    /** Made only for a match that has had to be compared with another. */
    @Nullable EventSketch sketch;

    /** When its logs were last changed, if this import has read them. */
    @Nullable Long modified;

    private boolean removed;

    private Stored(MatchVersion version, @Nullable EventSketch sketch) {
      this.version = version;
      this.sketch = sketch;
    }
  }

  final FileContents contents = new FileContents();

  private final Map<String, Stored> byContent = new HashMap<>();
  private final Map<String, List<Stored>> byMark = new HashMap<>();
  private final Map<String, List<Stored>> bySuperseded = new HashMap<>();
  private final Map<FileContent, List<Stored>> byFirstLog = new HashMap<>();

  StoredVersions(Connection db) throws SQLException {
    Sql.each(
        db,
        MatchVersion.STORED,
        row -> {
          byte[] sketch = row.getBytes(row.findColumn("sketch"));
          add(MatchVersion.of(row), sketch == null ? null : EventSketch.of(sketch));
        });
  }

  Stored add(MatchVersion version, @Nullable EventSketch sketch) {
    Stored stored = new Stored(version, sketch);
    Optional.ofNullable(version.content()).ifPresent(key -> byContent.put(key, stored));
    version.marks().forEach(mark -> enter(byMark, mark, stored));
    version.superseded().forEach(anchor -> enter(bySuperseded, anchor, stored));
    version.logs().stream().limit(1).forEach(log -> enter(byFirstLog, log, stored));
    contents.addAll(version.logs());
    return stored;
  }

  void remove(Stored stored) {
    stored.removed = true;
  }

  boolean has(Stored stored) {
    return !stored.removed;
  }

  @Nullable Stored withContent(String key) {
    Stored stored = byContent.get(key);
    return stored == null || stored.removed ? null : stored;
  }

  /** Returns those that have something in common with a match. */
  Set<Stored> near(MatchVersion match) {
    Set<Stored> near = new LinkedHashSet<>();
    find(byMark, Stream.concat(match.marks(), match.superseded().stream())).forEach(near::add);
    superseding(match.anchors()).forEach(near::add);
    return near;
  }

  Stream<Stored> superseding(Set<String> anchors) {
    return find(bySuperseded, anchors.stream());
  }

  /** Returns those that came from these logs, as they are now or when they were shorter. */
  List<Stored> from(JobLogs job) {
    return find(byFirstLog, job.beginnings().stream())
        .filter(stored -> job.hold(stored.version))
        .toList();
  }

  private static <K> Stream<Stored> find(Map<K, List<Stored>> index, Stream<K> keys) {
    return keys.flatMap(key -> index.getOrDefault(key, List.of()).stream())
        .filter(stored -> !stored.removed);
  }

  private static <K> void enter(Map<K, List<Stored>> index, K key, Stored stored) {
    index.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(stored);
  }
}
