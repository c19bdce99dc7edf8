package dev.postgame.spark.logs;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** Shares groups out among tasks, about equally by size, and in the order of their files. */
public final class Packing {
  /** A task has fixed costs, and leaves a file for each table. */
  private static final long LEAST_WEIGHT = 16 << 20;

  /** A task's rows wait in memory. */
  private static final long MOST_WEIGHT = 128 << 20;

  /** So that the cores finish at about the same time. */
  private static final int TASKS_PER_CORE = 2;

  /** The files of so many tasks are sorted in one place. */
  private static final int TASKS_PER_SORT = 100;

  private Packing() {}

  /** Returns the groups of each task, in order. Each group keeps what is attached to it. */
  public static <T> JavaRDD<List<Tuple2<LogGroup, T>>> of(
      JavaRDD<Tuple2<LogGroup, T>> groups, int cores) {
    long total = groups.map(group -> group._1().weight()).fold(0L, Long::sum);
    long rounds = Math.max(TASKS_PER_CORE, total / (MOST_WEIGHT * cores) + 1);
    long weight = Math.max(LEAST_WEIGHT, total / (rounds * cores) + 1);
    return groups
        .sortBy(
            group -> group._1().first().order(), true, (int) (total / weight / TASKS_PER_SORT) + 1)
        .mapPartitions(sorted -> pack(sorted, weight).iterator());
  }

  private static <T> List<List<Tuple2<LogGroup, T>>> pack(
      Iterator<Tuple2<LogGroup, T>> sorted, long weight) {
    List<List<Tuple2<LogGroup, T>>> tasks = new ArrayList<>();
    List<Tuple2<LogGroup, T>> task = new ArrayList<>();
    long room = 0;
    while (sorted.hasNext()) {
      Tuple2<LogGroup, T> next = sorted.next();
      if (room <= 0 || !next._1().mayShareATaskWith(task.get(0)._1())) {
        task = new ArrayList<>();
        tasks.add(task);
        room = weight;
      }
      task.add(next);
      room -= next._1().weight();
    }
    return tasks;
  }
}
