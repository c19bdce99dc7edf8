package dev.postgame.spark.parts;

import dev.postgame.spark.logs.LogGroup;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.fs.Path;

/**
 * One task's work. It waits in the store: were it worked out again after an executor is lost, logs
 * that have arrived meanwhile would shift files from task to task.
 *
 * @param earlier the matches that these groups gave before
 */
public record TaskInput(List<LogGroup> groups, List<GroupRecord> earlier) implements Serializable {
  public Path stageIn(OutputFolder output) throws IOException {
    Path file = new Path(output.staging(), "input-" + UUID.randomUUID());
    try (ObjectOutputStream out = new ObjectOutputStream(output.store().of(file).create(file))) {
      out.writeObject(this);
    }
    return file;
  }

  static TaskInput read(Path file, OutputFolder output) throws IOException {
    try (ObjectInputStream in = new ObjectInputStream(output.store().of(file).open(file))) {
      return (TaskInput) in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}
