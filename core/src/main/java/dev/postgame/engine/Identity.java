package dev.postgame.engine;

import java.util.Set;

/**
 * How to know a match again when it comes from other files, or from the same files grown longer. It
 * is made of content, never of file names.
 *
 * @param anchors two matches of a game that share one are the same match; with none, only equal
 *     content is
 * @param byEvents whether the events of one must also be the first events of the other
 */
public record Identity(Set<String> anchors, boolean byEvents) {
  public static final Identity CONTENT_ONLY = new Identity(Set.of(), false);
}
