package dev.postgame.library.importing;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.MatchResult;
import dev.postgame.library.store.StoredHashes;
import dev.postgame.model.Report;
import dev.postgame.table.GameTag;
import dev.postgame.table.ShortHash;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What tells one version of a match from others, whether it is stored or on its way in.
 *
 * @param key its {@code match_key}
 * @param content the key that its content gave; null if schema 1 stored it
 * @param setting a hash of its game, stated start and map
 * @param roster a hash of its players' ids
 * @param files how many were read together to give it
 * @param logs the files that it names
 */
record MatchVersion(
    String key,
    @Nullable String content,
    String game,
    String id,
    @Nullable Long startMs,
    long durationMs,
    String setting,
    String roster,
    long events,
    long files,
    Set<String> anchors,
    Set<String> superseded,
    List<FileContent> logs) {
  /** Gives the rows that {@link #of(ResultSet)} reads, and then each sketch. */
  static final String STORED =
      """
      SELECT match_key, content, game, id, epoch_ms(started_at), duration_ms, game_tag, map, roster, events, files,
        anchors, superseded, logs, sketch
      FROM postgame_identities JOIN matches USING (match_key) ORDER BY matches.rowid""";

  private static final String SEPARATOR = ",";

  static MatchVersion of(MatchResult match, List<FileContent> logs) {
    Report report = match.report();
    Instant start = report.startedAt();
    Long startMs = start == null ? null : start.toEpochMilli();
    List<String> roster =
        report.players().rows().stream()
            .map(row -> String.valueOf(row.text("id")))
            .sorted()
            .toList();
    return new MatchVersion(
        match.key(),
        match.key(),
        report.game(),
        report.id(),
        startMs,
        requireNonNullElse(report.durationMs(), 0L),
        setting(report.game(), GameTag.of(report), startMs, report.map()),
        StoredHashes.of(roster),
        match.timeline().size(),
        match.files().size(),
        StoredHashes.ofAnchors(report.game(), match.identity().anchors()),
        StoredHashes.ofAnchors(report.game(), match.identity().superseded()),
        logs);
  }

  static MatchVersion of(ResultSet row) throws SQLException {
    Long startMs = (Long) row.getObject(5);
    return new MatchVersion(
        row.getString(1),
        row.getString(2),
        row.getString(3),
        row.getString(4),
        startMs,
        row.getLong(6),
        setting(row.getString(3), row.getString(7), startMs, row.getString(8)),
        row.getString(9),
        row.getLong(10),
        row.getLong(11),
        Set.copyOf(split(row.getString(12))),
        Set.copyOf(split(row.getString(13))),
        split(row.getString(14)).stream().map(FileContent::parse).toList());
  }

  /** Returns its row in {@code postgame_identities}. */
  @Nullable Object[] row(@Nullable EventSketch sketch) {
    return new @Nullable Object[] {
      key,
      content,
      roster,
      events,
      files,
      String.join(SEPARATOR, anchors),
      String.join(SEPARATOR, superseded),
      String.join(SEPARATOR, logs.stream().map(FileContent::text).toList()),
      sketch == null ? null : sketch.bytes()
    };
  }

  MatchVersion under(String otherKey) {
    return new MatchVersion(
        otherKey,
        content,
        game,
        id,
        startMs,
        durationMs,
        setting,
        roster,
        events,
        files,
        anchors,
        superseded,
        logs);
  }

  boolean isFromSchema1() {
    return content == null;
  }

  /** Returns the texts of which another version must share one. */
  Stream<String> marks() {
    return Stream.concat(
        anchors.stream(),
        Stream.of(startMs != null || anchors.isEmpty() ? setting : setting + " " + id));
  }

  boolean supersedes(MatchVersion other) {
    return !superseded.isEmpty()
        && !other.anchors.isEmpty()
        && superseded.containsAll(other.anchors);
  }

  /** A match without a start is taken to begin with the other. */
  long sharedMs(MatchVersion other) {
    long lead = startMs == null || other.startMs == null ? 0 : other.startMs - startMs;
    return Math.min(durationMs, lead + other.durationMs) - Math.max(0, lead);
  }

  /** One may begin as the other ends, but one without length belongs to whatever it touches. */
  boolean overlaps(MatchVersion other) {
    long shared = sharedMs(other);
    return startMs != null
        && other.startMs != null
        && (shared > 0 || (shared == 0 && Math.min(durationMs, other.durationMs) == 0));
  }

  private static String setting(
      String game, @Nullable String tag, @Nullable Long startMs, @Nullable String map) {
    return new ShortHash().add(game).add(tag).add(String.valueOf(startMs)).add(map).text();
  }

  private static List<String> split(String joined) {
    return joined.isEmpty() ? List.of() : Arrays.asList(joined.split(SEPARATOR, -1));
  }
}
