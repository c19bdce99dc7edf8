package dev.postgame;

import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.site.SiteFolder;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Brings a folder of pages up to date with a run. Get one from {@link ReportFolder#openSite}:
 *
 * <pre>{@code
 * try (Site site = ReportFolder.at(out).openSite(postgame)) {
 *   site.finish(postgame.read(inputs, site, new Progress()).problems());
 * }
 * }</pre>
 *
 * <p>The methods that take a match throw {@link UncheckedIOException} if it cannot be written.
 */
public final class Site implements MatchReceiver, AutoCloseable {
  private final SiteFolder folder;
  private String game = "";

  Site(SiteFolder folder) {
    this.folder = folder;
  }

  @Override
  public void accept(MatchResult match) {
    try {
      folder.add(match.key(), match.report());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Adds a match that was stored earlier. Its report is asked for only if the folder does not have
   * this version of it.
   *
   * @param key its {@link MatchResult#key}
   * @param version any text that changes whenever the report does
   */
  public void addStored(String key, String version, Supplier<Report> report) {
    try {
      folder.add(key, version, report);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds what {@link MatchReceiver#finishedGame} was given when stored matches were read. */
  public void addStoredTables(String gameId, List<Table> runTables) {
    folder.addRunTables(gameId, runTables);
  }

  @Override
  public void beginGame(Game next) {
    game = next.id();
  }

  @Override
  public void finishedGame(List<LogFile> files, List<Table> runTables, boolean failed) {
    folder.addRunTables(game, runTables);
  }

  /**
   * Writes the index and the other pages, of this run's matches and those that the folder had, and
   * waits for every file. Returns how many of the folder's matches are gone: those whose reports
   * were deleted, and those whose logs this run has cut into other matches.
   *
   * @param problems those of no match
   */
  public int finish(Problems problems) throws IOException {
    return folder.finish(problems, false, null);
  }

  /**
   * Like {@link #finish}, but removes the matches that this run did not have. A run with no match
   * changes nothing.
   */
  public int finishAlone(Problems problems) throws IOException {
    return folder.finish(problems, true, null);
  }

  /** Returns the report of the run's one match, or else the index; null if it had no match. */
  public @Nullable Path frontPage() {
    return folder.frontPage();
  }

  /** Stops its threads, and lets another run write into the folder. */
  @Override
  public void close() {
    folder.close();
  }
}
