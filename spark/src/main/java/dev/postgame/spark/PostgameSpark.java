package dev.postgame.spark;

import dev.postgame.model.Problems;
import dev.postgame.spark.parts.OutputFolder;
import dev.postgame.spark.store.Store;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Postgame for a Java or Scala job; docs/spark.md describes it. */
public final class PostgameSpark {
  /**
   * What a run did.
   *
   * @param added matches
   * @param replaced matches
   * @param failed inputs that could not be analyzed
   * @param problems the first of each code
   */
  public record Result(long added, long replaced, long failed, Problems problems) {}

  private PostgameSpark() {}

  /** Does what the command does with these arguments, but prints nothing. */
  public static Result add(SparkSession spark, String... arguments) throws IOException {
    return SparkCommand.parse(arguments)
        .runOn(JavaSparkContext.fromSparkContext(spark.sparkContext()));
  }

  /** Returns a table as the last finished run into this folder left it. */
  public static Dataset<Row> table(SparkSession spark, String folder, String name)
      throws IOException {
    Store store = new Store(spark.sparkContext().hadoopConfiguration());
    List<Path> files = OutputFolder.filesOf(name, store, store.resolve(folder));
    if (files.isEmpty()) {
      throw new FileNotFoundException("no run into " + folder + " has left a table " + name);
    }
    return spark.read().parquet(files.stream().map(Path::toString).toArray(String[]::new));
  }
}
