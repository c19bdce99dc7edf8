package dev.postgame.spark.logs;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.Postgame;
import dev.postgame.spark.store.Store;
import dev.postgame.spi.Game.Scope;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.Optional;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Puts files into the groups that their games need, and keeps those that have something new. */
public record LogGrouping(Store store, ReadingOptions options) implements Serializable {
  /** The scope is null for a file of no game. */
  private record Scoped(ListedFile file, @Nullable Scope scope, boolean isNew)
      implements Serializable {
    Scope scopeOrFile() {
      return requireNonNullElse(scope, Scope.FILE);
    }

    String group() {
      return LogGroup.idOf(file, scopeOrFile());
    }
  }

  /** Their beginnings lie on disk together. */
  private static final int MOST_SURVEYED = 500;

  /**
   * Returns them by id. {@code known} has the scope of each file that was read before, by its
   * signature.
   */
  public JavaPairRDD<String, LogGroup> newGroups(
      Listing listing, JavaPairRDD<String, Scope> known, String flags, int tasks) {
    JavaRDD<Scoped> files =
        listing
            .files()
            .keyBy(file -> file.signature(flags))
            // Two of the paths given may lead to one file.
            .reduceByKey((a, b) -> a.given().number() <= b.given().number() ? a : b, tasks)
            .leftOuterJoin(known, tasks)
            .values()
            .mapPartitions(this::withScopes)
            .persist(StorageLevel.DISK_ONLY());
    Set<String> wholePaths =
        Set.copyOf(
            files
                .filter(each -> each.scope == Scope.PATH)
                .map(Scoped::group)
                .distinct(1)
                .collect());
    return files
        .map(each -> placed(each, wholePaths))
        .groupBy(Scoped::group, tasks)
        .flatMapValues(LogGrouping::ifNew);
  }

  /** A file that no game knows on its own may mean something among the others, as a note does. */
  private static Scoped placed(Scoped each, Set<String> wholePaths) {
    return each.scope == null && wholePaths.contains(LogGroup.idOf(each.file, Scope.PATH))
        ? new Scoped(each.file, Scope.PATH, each.isNew)
        : each;
  }

  private static Iterator<LogGroup> ifNew(Iterable<Scoped> members) {
    List<Scoped> all = StreamSupport.stream(members.spliterator(), false).toList();
    if (all.stream().noneMatch(Scoped::isNew)) {
      return Collections.emptyIterator();
    }
    List<ListedFile> files =
        all.stream()
            .map(Scoped::file)
            .distinct()
            .sorted(Comparator.comparing(ListedFile::order))
            .toList();
    Scoped any = all.get(0);
    return List.of(new LogGroup(any.group(), any.scopeOrFile(), files)).iterator();
  }

  private Iterator<Scoped> withScopes(Iterator<Tuple2<ListedFile, Optional<Scope>>> files)
      throws IOException {
    Postgame postgame = options.postgame();
    List<Scoped> scoped = new ArrayList<>();
    List<ListedFile> unknown = new ArrayList<>();
    while (files.hasNext()) {
      Tuple2<ListedFile, Optional<Scope>> file = files.next();
      if (!file._2().isPresent()) {
        unknown.add(file._1());
      } else if (file._2().get() != Scope.FILE) {
        scoped.add(new Scoped(file._1(), file._2().get(), false));
      }
      if (unknown.size() == MOST_SURVEYED || (!files.hasNext() && !unknown.isEmpty())) {
        Map<String, Scope> scopes = ScopeSurvey.of(unknown, postgame, store);
        unknown.forEach(
            each -> scoped.add(new Scoped(each, narrowed(scopes.get(each.location())), true)));
        unknown.clear();
      }
    }
    return scoped.iterator();
  }

  private @Nullable Scope narrowed(@Nullable Scope scope) {
    return scope == null || scope.compareTo(options.widest()) <= 0 ? scope : options.widest();
  }
}
