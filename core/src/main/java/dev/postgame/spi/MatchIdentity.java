package dev.postgame.spi;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * How to know a match again when it comes from other files, or from the same files grown longer. It
 * is made of content, never of file names.
 *
 * @param anchors two matches of a game that share one, and have the proof, are the same match; with
 *     none, only equal content is
 */
public record MatchIdentity(Set<String> anchors, Proof proof) {
  /** That of a match with no anchor. */
  public static final MatchIdentity CONTENT_ONLY = new MatchIdentity(Set.of(), Proof.NONE);

  /** Copies the anchors. */
  public MatchIdentity {
    anchors = Collections.unmodifiableSet(new LinkedHashSet<>(List.copyOf(anchors)));
    requireNonNull(proof, "an identity's proof is null");
  }

  /** What more it takes than a shared anchor. */
  public enum Proof {
    /** Nothing more. */
    NONE,
    /** The events of one are the first events of the other. */
    SAME_START,
    /** They overlap in time. Another file may cut one match into several, or join several. */
    OVERLAP
  }
}
