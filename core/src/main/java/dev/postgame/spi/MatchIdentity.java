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
 *     none, only their events and files tell
 * @param superseded the anchors of lesser matches that this one takes in, such as a start that was
 *     abandoned. One that has no other anchor gives way to it
 */
public record MatchIdentity(Set<String> anchors, Proof proof, Set<String> superseded) {
  /** That of a match with no anchor. */
  public static final MatchIdentity CONTENT_ONLY = new MatchIdentity(Set.of(), Proof.NONE);

  /** Copies the anchors. */
  public MatchIdentity {
    anchors = Collections.unmodifiableSet(new LinkedHashSet<>(List.copyOf(anchors)));
    requireNonNull(proof, "an identity's proof is null");
    superseded = Set.copyOf(superseded);
  }

  /** Makes one that supersedes nothing. */
  public MatchIdentity(Set<String> anchors, Proof proof) {
    this(anchors, proof, Set.of());
  }

  /** What more it takes than a shared anchor. */
  public enum Proof {
    /** Nothing more. */
    NONE,
    /** The events of one are the first events of the other. */
    SAME_START,
    /**
     * They overlap in time. Another file may cut one match into several, or join several. Without a
     * stated start it is {@link #SAME_START}.
     */
    OVERLAP
  }
}
