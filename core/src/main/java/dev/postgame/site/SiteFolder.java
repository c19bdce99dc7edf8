package dev.postgame.site;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.postgame.engine.JobThreads;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.output.Printer;
import dev.postgame.output.folder.FileTasks;
import dev.postgame.output.folder.FolderStyle;
import dev.postgame.output.folder.MatchFiles;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.site.page.Addresses;
import dev.postgame.site.page.ReportLinks;
import dev.postgame.site.record.FolderRecord;
import dev.postgame.site.record.MatchHeat;
import dev.postgame.site.record.MatchLikeness;
import dev.postgame.site.record.MatchRecord;
import dev.postgame.site.record.MatchRegister;
import dev.postgame.site.record.PackedReport;
import dev.postgame.site.record.PageRecord;
import dev.postgame.site.record.RunRecord;
import dev.postgame.table.ShortHash;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a folder of pages up to date. It remembers each match, so that a run can add to what
 * earlier ones wrote, and works out again only what a new or changed match bears on.
 */
public final class SiteFolder implements Printer, AutoCloseable {
  private static final String RECORD = Addresses.RECORDS + "matches";

  private final SiteFiles files;
  private final FolderStyle style;
  private final SiteRules rules;

  private final ExecutorService pool;
  private final FileTasks tasks;
  private final Map<String, List<Table>> runTables = new TreeMap<>();

  private @Nullable FolderLock lock;
  private FolderRecord earlier = FolderRecord.empty();
  private MatchRegister register = new MatchRegister(List.of(), Addresses.INDEX);

  public SiteFolder(Path top, FolderStyle style, SiteRules rules, int threads) {
    this.files = new SiteFiles(top);
    this.style = style;
    this.rules = rules;

    this.pool = JobThreads.daemonPool(threads);
    this.tasks = new FileTasks(pool, threads);
    // The pages' scripts can be loaded while the first match is read.
    pool.execute(style.pages()::scriptsChecksum);
  }

  /** Without the key of its content, only an equal report is known as a copy. */
  @Override
  public void match(Report report) throws IOException {
    open();
    add(null, null, report);
  }

  @Override
  public void finish(Summary summary) throws IOException {
    finish(summary.problems(), false, summary);
  }

  public void add(String key, Report report) throws IOException {
    open();
    add(key, null, report);
  }

  /** Adds a match, but makes its report only if the folder does not have this version of it. */
  public void add(String key, String version, Supplier<Report> report) throws IOException {
    open();
    MatchRecord known = register.withVersion(version);
    if (known != null && isUpToDate(known)) {
      register.put(known);
    } else {
      add(key, version, report.get());
    }
  }

  public void addRunTables(String game, List<Table> tables) {
    if (tables.stream().anyMatch(table -> !table.rows().isEmpty())) {
      runTables.computeIfAbsent(game, unused -> new ArrayList<>()).addAll(tables);
    }
  }

  /**
   * Writes all that is not one match's, unless the run had no match. Returns how many matches it
   * removed.
   *
   * @param alone whether to remove the matches that this run did not have
   * @param summary that of the run, used if the folder has no other match
   */
  public int finish(Problems problems, boolean alone, @Nullable Summary summary)
      throws IOException {
    if (register.ofRun().isEmpty()) {
      return 0;
    }
    List<MatchRecord> gone =
        register.unmet().stream()
            .filter(
                match ->
                    alone
                        || register.isSuperseded(match)
                        || !files.allExist(match.folder(), List.of(MatchFiles.REPORT)))
            .toList();
    Set<String> goneFolders = gone.stream().map(MatchRecord::folder).collect(Collectors.toSet());
    List<MatchRecord> kept =
        alone
            ? register.ofRun()
            : register.all().stream()
                .filter(match -> !goneFolders.contains(match.folder()))
                .toList();
    List<RunRecord> runs = runs(problems, alone);
    Map<String, PageRecord> pages =
        new SiteUpdate(files, style, rules, earlier, tasks)
            .write(kept, runs, register.unmet().size() == gone.size() ? summary : null);
    for (MatchRecord match : gone) {
      files.delete(
          Stream.concat(
                  Stream.of(files.heatOf(match.folder())),
                  match.files().stream().map(files.path(match.folder())::resolve))
              .toList());
    }
    new FolderRecord(kept, runs, pages, earlier.layouts()).write(files.path(RECORD));
    return gone.size();
  }

  /** Returns the report of the run's one match, or else the index; null if it had no match. */
  public @Nullable Path frontPage() {
    List<MatchRecord> ofRun = register.ofRun();
    return ofRun.isEmpty()
        ? null
        : files.path(ofRun.size() == 1 ? Addresses.report(ofRun.get(0).folder()) : Addresses.INDEX);
  }

  @Override
  public void close() {
    pool.shutdownNow();
    if (lock != null) {
      lock.close();
    }
  }

  /** It waits for the first match, so that a run with none leaves no trace. */
  private void open() throws IOException {
    if (lock != null) {
      return;
    }
    lock = new FolderLock(files.path(Addresses.RECORDS + "lock"));
    Path file = files.path(RECORD);
    FolderRecord stored = Files.exists(file) ? FolderRecord.read(file) : earlier;
    if (stored == null) {
      throw new FileSystemException(
          file.toString(),
          null,
          "this record of the folder's matches is damaged, or from another Postgame; delete it to start the index anew");
    }
    earlier = stored;
    register = new MatchRegister(earlier.matches(), Addresses.INDEX);
  }

  private void add(@Nullable String key, @Nullable String version, Report report)
      throws IOException {
    String digest = ReportEncoder.digest(ReportEncoder.encode(report));
    MatchLikeness likeness = MatchLikeness.of(requireNonNullElse(key, digest), report);
    String fixedFolder = style.isServed() ? key : null;
    MatchRecord known =
        fixedFolder != null ? register.inFolder(fixedFolder) : register.find(digest, likeness);
    if (known != null && known.digest().equals(digest) && isUpToDate(known)) {
      register.put(known.withVersion(requireNonNullElse(version, digest)));
      return;
    }
    String folder =
        known != null
            ? known.folder()
            : requireNonNullElseGet(fixedFolder, () -> register.freeFolder(report.id()));
    Set<String> names =
        new LinkedHashSet<>(
            MatchFiles.start(
                files.path(folder),
                report,
                ReportLinks.of(report, rules.game(report.game()), folder),
                style,
                tasks));
    if (known != null) {
      // Files that it no longer has are left, but go when the match does.
      known.files().stream()
          .filter(name -> files.allExist(folder, List.of(name)))
          .forEach(names::add);
    }
    if (!report.visuals().heatmaps().isEmpty()) {
      tasks.start(
          () ->
              MatchHeat.of(requireNonNull(report.arena()), report.visuals())
                  .write(files.heatOf(folder)));
    }
    register.put(
        new MatchRecord(
            folder,
            requireNonNullElse(version, digest),
            digest,
            style.hashFor(report.map()),
            report.map(),
            new ShortHash().add(report.source()).text(),
            likeness,
            List.copyOf(names),
            PackedReport.of(report, earlier.layouts())));
  }

  private boolean isUpToDate(MatchRecord match) {
    return match.look().equals(style.hashFor(match.map()))
        && files.allExist(match.folder(), match.files())
        && (!match.report().hasHeatmaps() || files.heatOf(match.folder()).toFile().exists());
  }

  private List<RunRecord> runs(Problems problems, boolean alone) {
    Set<String> sources =
        register.ofRun().stream().map(MatchRecord::source).collect(Collectors.toSet());
    Stream<RunRecord> others =
        alone
            ? Stream.of()
            : earlier.runs().stream().filter(run -> !sources.containsAll(run.sources()));
    return Stream.concat(others, Stream.of(new RunRecord(sources, runTables, problems))).toList();
  }
}
