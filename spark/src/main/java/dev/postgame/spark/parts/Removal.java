package dev.postgame.spark.parts;

import java.io.Serializable;

/** What is to go from a part. */
public sealed interface Removal extends Serializable {
  /** All that a group of logs gave, since it was read again. */
  record Outdated(String group) implements Removal {}

  /**
   * One match.
   *
   * @param isCopy whether another part has it. Its files then stay listed, as a copy's do in a
   *     library
   */
  record Match(String key, boolean isCopy) implements Removal {}
}
