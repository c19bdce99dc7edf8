package dev.postgame.engine;

import java.util.Set;

/**
 * How to know a match again when it comes from other files, or from the same files grown longer. It
 * is made of content, never of file names.
 *
 * @param anchors two matches of a game that share one, and have the proof, are the same match; with
 *     none, only equal content is
 */
public record Identity(Set<String> anchors, Proof proof) {
  public static final Identity CONTENT_ONLY = new Identity(Set.of(), Proof.NONE);

  /** What more it takes than a shared anchor. */
  public enum Proof {
    NONE,
    /** The events of one are the first events of the other. */
    SAME_START,
    /** They overlap in time. Another file may cut one match into several, or join several. */
    OVERLAP
  }
}
