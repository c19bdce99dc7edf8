package dev.postgame.library.importing;

import dev.postgame.library.importing.StoredVersions.Stored;
import dev.postgame.library.importing.VersionComparison.Verdict;
import dev.postgame.model.Problem;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.ProblemLog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps one version of each match: adds, replaces or passes over those that come in. */
final class MatchKeeper {
  private static final int MOST_RETRIED = 50;

  private final StoredVersions versions;
  private final MatchWrites writes;
  private final MatchUids uids;
  private final ImportedFiles imported;
  private final ProblemLog problems;

  /** Matches from logs that were read again, which those have not yet given again. */
  private final Map<Stored, JobLogs> unconfirmed = new LinkedHashMap<>();

  /** The keys of those that this game's logs have given, or that were left unread. */
  private final Set<String> given = new HashSet<>();

  /** Passed over for lack of a log, which may yet turn out to be another match's. */
  private final Map<IncomingMatch, Stored> lacking = new LinkedHashMap<>();

  private Set<Stored> fromJob = new LinkedHashSet<>();
  private long added;
  private long replaced;
  private long unchanged;

  MatchKeeper(
      Connection db,
      MatchWrites writes,
      MatchUids uids,
      ImportedFiles imported,
      ProblemLog problems)
      throws SQLException {
    this.versions = new StoredVersions(db);
    this.writes = writes;
    this.uids = uids;
    this.imported = imported;
    this.problems = problems;
  }

  ImportResult result() {
    long changed = writes.changedByReanalysis();
    return new ImportResult(added, replaced + changed, unchanged - changed, problems.problems());
  }

  void leaveUnread(Set<String> keys) {
    unchanged += keys.size();
    given.addAll(keys);
  }

  JobLogs beginJob(String game, List<LogFile> files) {
    JobLogs job = new JobLogs(files, versions.contents);
    fromJob = new LinkedHashSet<>(versions.from(job));
    fromJob.removeIf(stored -> !stored.version.game().equals(game));
    return job;
  }

  /** Returns the key under which the library now has the match. */
  String keep(IncomingMatch match) throws SQLException {
    Stored kept = versions.withContent(match.key());
    if (kept == null) {
      kept = keepBest(match);
    } else {
      unchanged++;
      boolean grown =
          match.job().hold(kept.version) && !match.job().areUnchangedSince(kept.version);
      writes.updateIfOutdated(match.under(kept.version.key()), kept.sketch, grown);
      kept.modified = match.modified();
    }
    fromJob.remove(kept);
    unconfirmed.remove(kept);
    given.add(kept.version.key());
    return kept.version.key();
  }

  /**
   * Follows a job that gave all its matches. Returns whether others that its logs once gave are to
   * be removed, unless another job gives them.
   */
  boolean finishJob(JobLogs job) {
    // One that takes in others is known by its anchors alone, wherever their logs may go.
    fromJob.removeIf(stored -> !versions.has(stored) || !stored.version.superseded().isEmpty());
    fromJob.forEach(stored -> unconfirmed.put(stored, job));
    return !fromJob.isEmpty();
  }

  void finishGame() throws SQLException {
    for (Map.Entry<IncomingMatch, Stored> each : lacking.entrySet()) {
      retry(each.getKey(), each.getValue());
    }
    unconfirmed.forEach(this::removeUnlessGiven);
    lacking.clear();
    unconfirmed.clear();
    given.clear();
  }

  private Stored keepBest(IncomingMatch match) throws SQLException {
    VersionComparison stored =
        new VersionComparison(match, writes::eventsOf, each -> isFromLogsOf(match, each));
    Set<Stored> candidates = versions.near(match.version());
    candidates.addAll(namesakesFromJob(match.version()));
    stored.judge(candidates);

    for (Stored fuller : stored.thatAre(Verdict.FULLER)) {
      if (lacking.size() < MOST_RETRIED && !lostBy(match, fuller).isEmpty()) {
        lacking.put(match, fuller);
      } else {
        notePassedOver(match);
      }
      unchanged++;
      return fuller;
    }
    for (Stored other : stored.thatAre(Verdict.CORRECTED)) {
      // Within one import the order of the files says nothing, so their times decide.
      if (other.modified != null && other.modified > match.modified()) {
        note(match, "corrected", "a newer file corrects this match, and was kept in its place");
        unchanged++;
        return other;
      }
      note(match, "corrected", "this corrects " + described(other) + ", and takes its place");
    }
    List<Stored> earlier =
        Stream.of(Verdict.OUTDATED, Verdict.CORRECTED)
            .flatMap(verdict -> stored.thatAre(verdict).stream())
            .toList();
    stored.thatAre(Verdict.DOUBTFUL).stream()
        .filter(other -> earlier.isEmpty() || other.version.overlaps(match.version()))
        .findFirst()
        .ifPresent(other -> noteDoubt(match, other));
    if (earlier.size() == 1
        && stored.thatAre(Verdict.CORRECTED).isEmpty()
        && isSameAsInSchema1(match.version(), earlier.get(0).version)) {
      // Keys were worked out otherwise then, and users' own tables join by them.
      IncomingMatch keyedAsBefore = match.under(earlier.get(0).version.key());
      writes.update(keyedAsBefore, stored.sketchIfMade());
      unchanged++;
      return enter(keyedAsBefore, stored.sketchIfMade(), earlier);
    }
    return store(match, stored.sketchIfMade(), earlier);
  }

  /** Where the matches of one log share an id, their starts tell them apart. */
  private List<Stored> namesakesFromJob(MatchVersion match) {
    List<Stored> all =
        fromJob.stream()
            .filter(each -> versions.has(each) && each.version.id().equals(match.id()))
            .toList();
    List<Stored> sameStart =
        all.stream()
            .filter(each -> Objects.equals(each.version.startMs(), match.startMs()))
            .toList();
    return sameStart.isEmpty() ? all : sameStart;
  }

  private boolean isFromLogsOf(IncomingMatch match, Stored stored) {
    return stored.version.isFromSchema1()
        ? imported.areUnchanged(match.job().files(), stored.version.key())
        : fromJob.contains(stored)
            || (unconfirmed.containsKey(stored) && match.job().hold(stored.version));
  }

  private Stored store(IncomingMatch match, @Nullable EventSketch sketch, List<Stored> earlier)
      throws SQLException {
    String uid = uids.assign(match, earlier.stream().map(stored -> stored.version).toList());
    writes.add(match, sketch, uid);
    earlier.forEach(stored -> writes.delete(stored.version.key(), match.key()));
    added += earlier.isEmpty() ? 1 : 0;
    replaced += earlier.isEmpty() ? 0 : 1;
    return enter(match, sketch, earlier);
  }

  private Stored enter(IncomingMatch match, @Nullable EventSketch sketch, List<Stored> earlier) {
    earlier.forEach(versions::remove);
    Stored stored = versions.add(match.version(), sketch);
    stored.modified = match.modified();
    return stored;
  }

  private static boolean isSameAsInSchema1(MatchVersion match, MatchVersion stored) {
    return stored.isFromSchema1()
        && stored.durationMs() == match.durationMs()
        && stored.files() == match.files()
        && stored.setting().equals(match.setting());
  }

  /**
   * A log that was misfiled, and is now another match's, no longer makes the old version fuller.
   */
  private void retry(IncomingMatch match, Stored fuller) throws SQLException {
    if (versions.has(fuller)
        && lostBy(match, fuller).stream()
            .allMatch(anchor -> versions.superseding(Set.of(anchor)).count() > 1)) {
      unchanged--;
      store(match, null, List.of(fuller));
      imported.list(match.logs(), match.key());
    } else {
      notePassedOver(match);
    }
  }

  private static List<String> lostBy(IncomingMatch match, Stored fuller) {
    return fuller.version.supersedes(match.version())
        ? List.of()
        : fuller.version.superseded().stream()
            .filter(anchor -> !match.version().superseded().contains(anchor))
            .toList();
  }

  private void removeUnlessGiven(Stored stored, JobLogs job) {
    String key = stored.version.key();
    if (versions.has(stored) && !(given.contains(key) && job.areUnchangedSince(stored.version))) {
      versions.remove(stored);
      writes.delete(key, null);
      replaced++;
      problems.note(
          job.files().get(0).name(),
          0,
          "withdrawn",
          described(stored) + " came from this log, which no longer gives it; it was removed");
    }
  }

  private void notePassedOver(IncomingMatch match) {
    note(
        match,
        "passed-over",
        "the library has a fuller version of this match, which was kept; to add a late log to it, import that together with the others");
  }

  private void noteDoubt(IncomingMatch match, Stored other) {
    note(
        match,
        "kept-both",
        "this is like "
            + described(other)
            + ", but nothing shows that they are one, so both are kept. If they are, import all their logs together, or remove one");
  }

  private void note(IncomingMatch match, String code, String message) {
    problems.note(match.report().id(), 0, code, message);
  }

  private static String described(Stored stored) {
    return "the match " + Problem.quote(stored.version.id()) + " (" + stored.version.key() + ")";
  }
}
