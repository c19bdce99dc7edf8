package dev.postgame.site.record;

import dev.postgame.output.folder.FileNames;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells which of a folder's matches each match of a run is, and gives a new one a free name. */
public final class MatchRegister {
  private final List<MatchRecord> earlier;
  private final FileNames names;

  /** By folder: the earlier matches that this run has not met. */
  private final Map<String, MatchRecord> unmet = new LinkedHashMap<>();

  private final Map<String, MatchRecord> byVersion = new HashMap<>();
  private final Map<String, MatchRecord> byDigest = new HashMap<>();
  private final Map<String, MatchRecord> ofRun = new LinkedHashMap<>();

  public MatchRegister(List<MatchRecord> earlier, String reservedName) {
    this.earlier = earlier;
    this.names = new FileNames(reservedName);
    for (MatchRecord match : earlier) {
      names.reserve(match.folder());
      unmet.put(match.folder(), match);
      byVersion.putIfAbsent(match.version(), match);
      byDigest.putIfAbsent(match.digest(), match);
    }
  }

  public @Nullable MatchRecord withVersion(String version) {
    return ifUnmet(byVersion.get(version));
  }

  public @Nullable MatchRecord inFolder(String folder) {
    return unmet.get(folder);
  }

  /** Returns the earlier record of this match, whether it has changed or not. */
  public @Nullable MatchRecord find(String digest, MatchLikeness likeness) {
    MatchRecord equal = ifUnmet(byDigest.get(digest));
    return equal != null
        ? equal
        : unmet.values().stream()
            .filter(match -> match.likeness().isSameMatchAs(likeness))
            .findFirst()
            .orElse(null);
  }

  public String freeFolder(String id) {
    return names.unique(id);
  }

  public void put(MatchRecord match) {
    unmet.remove(match.folder());
    ofRun.put(match.folder(), match);
  }

  /**
   * Returns whether this run has cut the time of a match that it has not met into other matches.
   */
  public boolean isSuperseded(MatchRecord earlierMatch) {
    return ofRun.values().stream()
        .anyMatch(match -> match.likeness().overlaps(earlierMatch.likeness()));
  }

  public List<MatchRecord> ofRun() {
    return List.copyOf(ofRun.values());
  }

  public List<MatchRecord> unmet() {
    return List.copyOf(unmet.values());
  }

  /** Returns the earlier matches, or what took their places, and then the new ones. */
  public List<MatchRecord> all() {
    Map<String, MatchRecord> all = new LinkedHashMap<>();
    earlier.forEach(match -> all.put(match.folder(), match));
    all.putAll(ofRun);
    return List.copyOf(all.values());
  }

  private @Nullable MatchRecord ifUnmet(@Nullable MatchRecord match) {
    return match == null ? null : unmet.get(match.folder());
  }
}
