package dev.postgame.spark;

import static java.util.stream.Collectors.toCollection;

import dev.postgame.spark.parts.GroupRecord;
import dev.postgame.spark.parts.Revision.Copy;
import dev.postgame.spark.parts.Revision.Outdated;
import dev.postgame.spark.parts.Revision.Removal;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.TreeSet;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/** Decides what each part must give up, so that every group and every match is in one of them. */
final class Removals {
  private record Judged(GroupRecord source, boolean isOutdated) implements Serializable {}

  private Removals() {}

  /** Returns them by the name of the part. {@code roots} are the locations of the run's paths. */
  static JavaPairRDD<String, Removal> of(
      JavaRDD<GroupRecord> earlier,
      JavaRDD<GroupRecord> fresh,
      List<String> roots,
      int partitions) {
    JavaRDD<Judged> sources =
        earlier
            .keyBy(GroupRecord::group)
            .cogroup(fresh.keyBy(GroupRecord::group), partitions)
            .values()
            .flatMap(group -> judge(group._1(), listOf(group._2()), roots));
    JavaPairRDD<String, Removal> outdated =
        sources
            .filter(Judged::isOutdated)
            .mapToPair(each -> new Tuple2<>(each.source.part(), new Outdated(each.source.group())));
    return sources
        .filter(each -> each.source.holdsMatch())
        .groupBy(each -> each.source.key(), partitions)
        .flatMapToPair(match -> copies(match._1(), listOf(match._2())))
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
    for (GroupRecord source : earlier) {
      boolean deleted =
          source.hasOnlyProblems()
              && roots.stream().anyMatch(root -> (source.group() + "/").startsWith(root + "/"));
      judged.add(new Judged(source, deleted || !fresh.isEmpty()));
    }
    fresh.forEach(source -> judged.add(new Judged(source, false)));
    return judged.iterator();
  }

  /** The first part keeps a match, as the first file does in {@code import}. */
  private static Iterator<Tuple2<String, Removal>> copies(String key, List<Judged> holders) {
    TreeSet<String> parts =
        holders.stream().map(each -> each.source.part()).collect(toCollection(TreeSet::new));
    holders.stream().filter(Judged::isOutdated).forEach(each -> parts.remove(each.source.part()));
    return parts.stream()
        .skip(1)
        .map(part -> new Tuple2<String, Removal>(part, new Copy(key)))
        .iterator();
  }
}
