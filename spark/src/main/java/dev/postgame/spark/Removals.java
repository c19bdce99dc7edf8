package dev.postgame.spark;

import static java.util.stream.Collectors.toCollection;

import dev.postgame.spark.parts.GroupRecord;
import dev.postgame.spark.parts.Removal;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/** Decides what each part must give up, so that every group and every match is in one of them. */
final class Removals {
  private record Judged(GroupRecord record, boolean isOutdated) implements Serializable {}

  private Removals() {}

  /** Returns them by the name of the part. {@code roots} are the locations of the run's paths. */
  static JavaPairRDD<String, Removal> of(
      JavaRDD<GroupRecord> earlier,
      JavaRDD<GroupRecord> fresh,
      List<String> roots,
      int partitions) {
    JavaRDD<Judged> records =
        earlier
            .keyBy(GroupRecord::group)
            .cogroup(fresh.keyBy(GroupRecord::group), partitions)
            .values()
            .flatMap(group -> judge(group._1(), listOf(group._2()), roots));
    JavaPairRDD<String, Removal> outdated =
        records
            .filter(Judged::isOutdated)
            .mapToPair(
                each ->
                    new Tuple2<>(each.record.part(), new Removal.Outdated(each.record.group())));
    return records
        .filter(each -> each.record.key() != null)
        .groupBy(each -> each.record.key(), partitions)
        .flatMapToPair(match -> ofMatch(match._1(), listOf(match._2())))
        .union(outdated)
        .persist(StorageLevel.DISK_ONLY());
  }

  static <T> List<T> listOf(Iterable<T> items) {
    List<T> list = new ArrayList<>();
    items.forEach(list::add);
    return list;
  }

  /** A bad file that was not tried again has been deleted, and its problems go with it. */
  private static Iterator<Judged> judge(
      Iterable<GroupRecord> earlier, List<GroupRecord> fresh, List<String> roots) {
    List<Judged> judged = new ArrayList<>();
    for (GroupRecord record : earlier) {
      boolean deleted =
          record.hasOnlyProblems()
              && roots.stream().anyMatch(root -> (record.group() + "/").startsWith(root + "/"));
      judged.add(new Judged(record, deleted || !fresh.isEmpty()));
    }
    fresh.forEach(record -> judged.add(new Judged(record, false)));
    return judged.iterator();
  }

  /**
   * The first part keeps a match, as the first file does in {@code import}. Once it is replaced, no
   * part may list a copy of it.
   */
  private static Iterator<Tuple2<String, Removal>> ofMatch(String key, List<Judged> records) {
    Set<String> losing = parts(records, each -> each.record.holdsMatch() && each.isOutdated);
    Set<String> holding = parts(records, each -> each.record.holdsMatch());
    holding.removeAll(losing);
    boolean replaced = holding.isEmpty() && !losing.isEmpty();
    return (replaced
            ? parts(records, each -> !each.record.holdsMatch()).stream()
            : holding.stream().skip(1))
        .map(part -> new Tuple2<String, Removal>(part, new Removal.Match(key, !replaced)))
        .iterator();
  }

  /** Returns their names in order. */
  private static Set<String> parts(List<Judged> records, Predicate<Judged> wanted) {
    return records.stream()
        .filter(wanted)
        .map(each -> each.record.part())
        .collect(toCollection(TreeSet::new));
  }
}
