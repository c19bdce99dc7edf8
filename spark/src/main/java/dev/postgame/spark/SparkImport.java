package dev.postgame.spark;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.postgame.model.Problems;
import dev.postgame.spark.logs.GivenPath;
import dev.postgame.spark.logs.Listing;
import dev.postgame.spark.logs.LogGroup;
import dev.postgame.spark.logs.LogGrouping;
import dev.postgame.spark.logs.Packing;
import dev.postgame.spark.logs.ReadingOptions;
import dev.postgame.spark.parts.Catalog;
import dev.postgame.spark.parts.CatalogContent;
import dev.postgame.spark.parts.GroupRecord;
import dev.postgame.spark.parts.ImportTask;
import dev.postgame.spark.parts.OutputFolder;
import dev.postgame.spark.parts.Part;
import dev.postgame.spark.parts.PartRewriter;
import dev.postgame.spark.parts.Removal;
import dev.postgame.spark.parts.TaskInput;
import dev.postgame.spark.parts.TaskResult;
import dev.postgame.spark.store.Store;
import dev.postgame.spi.Game.Scope;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/** One run, as the driver leads it. The driver learns of parts, but never of files or matches. */
final class SparkImport {
  /** Executors hold one partition of the files' or matches' names at a time. */
  private static final int FILES_PER_PARTITION = 100_000;

  private final JavaSparkContext spark;
  private final Listing listing;
  private final ReadingOptions options;
  private final String flags;
  private final OutputFolder output;
  private final Catalog catalog;
  private final List<Part> earlierParts;
  private final JavaRDD<GroupRecord> earlier;
  private final int partitions;

  SparkImport(JavaSparkContext spark, ReadingOptions given, List<String> paths, String folder)
      throws IOException, SQLException {
    Store store = new Store(spark.hadoopConfiguration());
    Path root = store.resolve(folder);
    this.spark = spark;
    this.listing = new Listing(spark, store, paths, root);
    this.options = given.mappings().isEmpty() ? given.withMappings(listing.mappings()) : given;
    this.flags = options.flags();
    this.output = OutputFolder.begin(store, root);
    List<Part> parts = output.earlierParts();
    this.catalog = Catalog.among(parts, output);
    this.earlierParts = parts.stream().filter(part -> !part.isCatalog()).toList();
    this.earlier = recordsOf(earlierParts);
    this.partitions =
        (int)
            Math.max(
                spark.defaultParallelism(),
                (listing.count() + earlier.count()) / FILES_PER_PARTITION);
  }

  PostgameSpark.Result run() throws IOException, SQLException {
    TaskResult read = read(packNewLogs());
    List<Part> newParts = read.parts().values().stream().flatMap(List::stream).toList();
    Catalog whole = catalog.with(read.parts().keySet(), output);

    Map<Part, Boolean> fitsCatalog = new HashMap<>();
    earlierParts.forEach(part -> fitsCatalog.put(part, catalog.content().equals(whole.content())));
    read.parts()
        .forEach(
            (content, parts) ->
                parts.forEach(part -> fitsCatalog.put(part, content.equals(whole.content()))));
    List<String> roots = listing.paths().stream().map(GivenPath::location).toList();
    JavaPairRDD<String, Removal> removals =
        Removals.of(earlier, recordsOf(newParts), roots, partitions);
    List<Part> parts = rewrite(fitsCatalog, removals, whole.content());
    long copies =
        removals
            .values()
            .filter(each -> each instanceof Removal.Match match && match.isCopy())
            .count();

    parts.add(requireNonNull(whole.part()));
    Problems problems = problemsOf(read);
    output.publish(parts, spark);
    return new PostgameSpark.Result(
        Math.max(0, read.added() - copies), read.replaced(), read.failed(), problems);
  }

  /** Stages each task's input, and returns their files in order. */
  private List<Path> packNewLogs() {
    JavaPairRDD<String, Scope> known =
        earlier
            .filter(each -> each.signature() != null)
            .mapToPair(each -> new Tuple2<>(each.signature(), each.scope()));
    JavaRDD<Tuple2<LogGroup, List<GroupRecord>>> groups =
        new LogGrouping(output.store(), options)
            .newGroups(listing, known, flags, partitions)
            .cogroup(earlier.filter(GroupRecord::holdsMatch).keyBy(GroupRecord::group), partitions)
            .values()
            .filter(group -> group._1().iterator().hasNext())
            .map(group -> new Tuple2<>(group._1().iterator().next(), Removals.listOf(group._2())));
    OutputFolder folder = output;
    return Packing.of(groups, spark.defaultParallelism())
        .map(
            ofTask ->
                new TaskInput(
                        ofTask.stream().map(Tuple2::_1).toList(),
                        ofTask.stream().flatMap(group -> group._2().stream()).toList())
                    .stageIn(folder))
        .collect();
  }

  /** The results are fetched once and never cached, so of a task's attempts exactly one counts. */
  private TaskResult read(List<Path> inputs) {
    Map<String, Part> byName = earlierParts.stream().collect(toMap(Part::name, part -> part));
    ImportTask task =
        new ImportTask(output, options, flags, catalog.content(), spark.broadcast(byName));
    return spark
        .parallelize(inputs, Math.max(1, inputs.size()))
        .map(input -> task.run(TaskContext.getPartitionId(), input))
        .fold(TaskResult.NONE, TaskResult::plus);
  }

  /** Returns all the parts, of which those that need it are written again. */
  private List<Part> rewrite(
      Map<Part, Boolean> fitsCatalog,
      JavaPairRDD<String, Removal> removals,
      CatalogContent content) {
    PartRewriter rewriter = new PartRewriter(output, content);
    List<Tuple2<Part, Boolean>> parts =
        fitsCatalog.entrySet().stream()
            .map(each -> new Tuple2<>(each.getKey(), each.getValue()))
            .toList();
    return new ArrayList<>(
        spark
            .parallelize(parts, partitions)
            .keyBy(each -> each._1().name())
            .cogroup(removals, partitions)
            .values()
            .map(
                each -> {
                  Tuple2<Part, Boolean> part = each._1().iterator().next();
                  return rewriter.apply(part._1(), part._2(), Removals.listOf(each._2()));
                })
            .collect());
  }

  private JavaRDD<GroupRecord> recordsOf(List<Part> parts) {
    OutputFolder folder = output;
    return spark
        .parallelize(parts)
        .flatMap(part -> GroupRecord.of(part, folder).iterator())
        .persist(StorageLevel.DISK_ONLY());
  }

  private Problems problemsOf(TaskResult read) {
    ProblemLog problems = new ProblemLog();
    problems.addAll(read.problems());
    read.unusedFlags().forEach(note -> problems.note(null, 0, TaskResult.UNUSED_FLAG, note));
    if (read.added() + read.failed() == 0 && earlier.filter(GroupRecord::holdsMatch).isEmpty()) {
      problems.error(null, 0, "no-match", "no match was found");
    }
    return problems.problems();
  }
}
