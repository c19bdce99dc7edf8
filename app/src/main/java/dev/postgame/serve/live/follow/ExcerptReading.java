package dev.postgame.serve.live.follow;

import static java.util.Objects.requireNonNull;

import dev.postgame.LogInput;
import dev.postgame.MatchReceiver;
import dev.postgame.MatchResult;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.correction.CorrectionFile;
import dev.postgame.correction.CorrectionKeeper;
import dev.postgame.engine.MatchTimes;
import dev.postgame.engine.SeasonTrait;
import dev.postgame.input.Excerpt;
import dev.postgame.input.InputFile;
import dev.postgame.input.ReadingShortcuts;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
import dev.postgame.timeline.EventKeeper;
import dev.postgame.timeline.EventStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run over the excerpts of the files that changed, and of those that may belong with them. */
final class ExcerptReading
    implements MatchReceiver, ReadingShortcuts, Excerpt.Source, CorrectionKeeper, EventKeeper {
  private final Map<WatchedFile, Excerpt> excerpts = new LinkedHashMap<>();
  private final Map<Path, WatchedFile> byPath = new HashMap<>();
  private final List<MatchResult> results = new ArrayList<>();
  private final List<EventStore> events = new ArrayList<>();
  private final Set<WatchedFile> read;
  private final Set<WatchedFile> failed = new LinkedHashSet<>();
  private @Nullable Game game;

  ExcerptReading(
      Set<WatchedFile> changed, Collection<WatchedFile> joinable, boolean withUnendedLines) {
    this.read = new LinkedHashSet<>(changed);
    Set<WatchedFile> all = new LinkedHashSet<>(changed);
    changed.forEach(file -> all.addAll(file.job == null ? joinable : file.job));
    all.removeIf(file -> file.lost);
    for (WatchedFile file : all) {
      excerpts.put(file, file.content.excerpt(withUnendedLines));
      byPath.put(file.path(), file);
    }
  }

  ExcerptReading run(Postgame postgame, List<Path> roots) {
    postgame.read(roots.stream().map(LogInput::of).toList(), this, new Progress());
    return this;
  }

  /** Returns the files whose matches are all among those found. */
  Set<WatchedFile> read() {
    return read;
  }

  boolean hasFailed(WatchedFile file) {
    return failed.contains(file);
  }

  /** Returns false if a file was replaced as it was read, so that the results may mix two. */
  boolean isSound() {
    read.forEach(file -> file.lost = !file.isIntact());
    return read.stream().noneMatch(file -> file.lost);
  }

  boolean hasMatchThatEnded() {
    return results.size()
        > excerpts.values().stream()
            .map(Excerpt::matchUnderWay)
            .filter(Objects::nonNull)
            .distinct()
            .count();
  }

  /** The run must have kept events. */
  List<FoundMatch> foundMatches() {
    List<FoundMatch> foundMatches = new ArrayList<>();
    Set<WatchedFile> ofLaterMatches = new LinkedHashSet<>();
    for (int i = results.size() - 1; i >= 0; i--) {
      MatchResult result = results.get(i);
      List<WatchedFile> files =
          watched(
              result.files().stream()
                  .filter(file -> result.report().files().contains(file.name()))
                  .toList());
      boolean underWay =
          files.stream()
              .anyMatch(
                  file ->
                      !ofLaterMatches.contains(file)
                          && result.report().id().equals(excerptOf(file).matchUnderWay()));
      ofLaterMatches.addAll(files);
      foundMatches.add(new FoundMatch(result, events.get(i), files, underWay));
    }
    Collections.reverse(foundMatches);
    return foundMatches;
  }

  /** Takes up what the games said of their excerpts, for the next reading. */
  void applyMarks() throws IOException {
    for (WatchedFile file : read) {
      Excerpt excerpt = excerptOf(file);
      file.joinable = excerpt.isJoinable();
      file.hasMatchUnderWay = excerpt.matchUnderWay() != null;
      Excerpt.Cut cut = excerpt.cut();
      if (cut != null) {
        file.content.cut(cut);
      }
    }
  }

  @Override
  public List<Excerpt> excerpts() {
    return List.copyOf(excerpts.values());
  }

  /** The library lays corrections over the reports, as it does over those that it has. */
  @Override
  public void keepCorrections(List<CorrectionFile> files) {}

  @Override
  public List<MatchTimes> matchTimes() {
    return List.of();
  }

  /** What is left of a log may no longer show its game. */
  @Override
  public @Nullable String gameOf(LogFile file) {
    return watched(List.of(file)).stream()
        .filter(each -> each.content.isCut())
        .findFirst()
        .map(each -> each.game)
        .orElse(null);
  }

  @Override
  public void beginGame(Game next) {
    game = next;
  }

  @Override
  public boolean wants(List<LogFile> logs) {
    Game current = requireNonNull(game);
    if (!SeasonTrait.LOGGED_IN_PLAY.isOf(current)) {
      return false;
    }
    List<WatchedFile> files = watched(logs);
    files.forEach(file -> file.game = current.id());
    boolean wanted = !Collections.disjoint(files, read);
    if (wanted && SeasonTrait.LOGS_JOIN_BY_TIME.isOf(current)) {
      read.addAll(files);
    }
    return wanted;
  }

  @Override
  public void keepEvents(EventStore ofNextMatch) {
    events.add(ofNextMatch);
  }

  @Override
  public void accept(MatchResult match) {
    results.add(match);
  }

  @Override
  public void finishedJob(List<LogFile> logs, boolean incomplete) {
    List<WatchedFile> files = watched(logs);
    read.addAll(files);
    if (incomplete) {
      failed.addAll(files);
    }
    if (!SeasonTrait.LOGS_JOIN_BY_TIME.isOf(requireNonNull(game))) {
      files.forEach(file -> file.job = files);
    }
  }

  private Excerpt excerptOf(WatchedFile file) {
    return requireNonNull(excerpts.get(file));
  }

  /** Leaves out the folders that a game claimed. */
  private List<WatchedFile> watched(List<LogFile> logs) {
    return logs.stream()
        .flatMap(log -> Stream.ofNullable(((InputFile) log).excerpt()))
        .map(excerpt -> requireNonNull(byPath.get(excerpt.path())))
        .toList();
  }
}
