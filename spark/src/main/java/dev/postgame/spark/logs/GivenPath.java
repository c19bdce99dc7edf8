package dev.postgame.spark.logs;

import dev.postgame.spark.store.Store;
import java.io.Serializable;
import org.apache.hadoop.fs.Path;

/**
 * A file or folder that the user named.
 *
 * @param number its place among those given
 * @param text as it was typed
 */
public record GivenPath(int number, String text, Path path, boolean isFolder)
    implements Serializable {
  public String location() {
    return Store.locationOf(path);
  }

  /** Returns the location of this folder, or of the one that holds this file. */
  String folder() {
    return Store.locationOf(isFolder ? path : path.getParent());
  }
}
