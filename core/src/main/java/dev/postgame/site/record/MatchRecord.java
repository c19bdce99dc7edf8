package dev.postgame.site.record;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a folder remembers of a match.
 *
 * @param version what its source calls this state of it; a source that knows one need not make the
 *     report again
 * @param digest the hash of its whole report
 * @param look the hash of all else that decides its files
 * @param source a hash of the path under which its logs were found
 * @param files those written for it, from its own folder
 */
public record MatchRecord(
    String folder,
    String version,
    String digest,
    String look,
    @Nullable String map,
    String source,
    MatchLikeness likeness,
    List<String> files,
    PackedReport report) {

  public MatchRecord withVersion(String other) {
    return new MatchRecord(folder, other, digest, look, map, source, likeness, files, report);
  }
}
