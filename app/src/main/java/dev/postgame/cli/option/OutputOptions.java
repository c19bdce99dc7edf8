package dev.postgame.cli.option;

import dev.postgame.MatchReceiver;
import dev.postgame.MatchResult;
import dev.postgame.Postgame;
import dev.postgame.ReportFolder;
import dev.postgame.Site;
import dev.postgame.cli.terminal.Browser;
import dev.postgame.cli.terminal.CommandException;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.output.TerminalText;
import dev.postgame.report.NumberText;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for the files that {@code analyze} writes. */
public final class OutputOptions {
  enum Per {
    TEAM,
    PLAYER
  }

  private static final List<String> HEATMAP_STYLES =
      List.of("--per", "--size", "--blur", "--colormap", "--transparent");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Write the pages, with their tables and heatmaps, into this folder.")
  @Nullable Path folder;

  @Option(
      names = "--open",
      description = "Open the report in the browser. With no -o, it goes to a temporary folder.")
  public boolean open;

  @Option(
      names = "--heatmaps",
      paramLabel = "LIST",
      split = ",",
      description =
          "all (the default), none, or some of presence, shots, kills, deaths and the game's own types (x-loot, x-*).")
  List<String> heatmaps = new ArrayList<>();

  @Option(
      names = "--per",
      paramLabel = "team,player",
      split = ",",
      hideParamSyntax = true,
      description = "Also draw heatmaps for each team, or each player.")
  List<Per> per = new ArrayList<>();

  @Option(
      names = "--map-image",
      paramLabel = "FILE",
      description = "A picture of exactly the map, to draw beneath.")
  @Nullable Path mapImage;

  @Option(names = "--size", paramLabel = "PIXELS", description = "A heatmap's longer side (1024).")
  int size = 1024;

  @Option(
      names = "--blur",
      paramLabel = "PIXELS",
      description = "The blur's standard deviation (0.7%% of the size for presence, else 1.2%%).")
  @Nullable Double blur;

  @Option(
      names = "--colormap",
      paramLabel = "NAME",
      description = "inferno (the default), viridis, turbo or jet.")
  String colormap = "inferno";

  @Option(
      names = "--transparent",
      description = "Leave cold places clear, to lay a heatmap over a minimap.")
  boolean transparent;

  private boolean anyReport;
  private boolean anyHeatmap;
  private boolean anyArena;

  public boolean areWanted() {
    return folder != null || open;
  }

  public boolean choosesHeatmaps() {
    return !heatmaps.isEmpty();
  }

  /** Returns the analyzer with the visuals that the files need, after checking the flags. */
  public Postgame applyTo(Postgame postgame, InputOptions inputs) {
    List<String> kinds =
        heatmaps.stream()
            .map(String::strip)
            .map(kind -> kind.startsWith("x-") ? kind : kind.toLowerCase(Locale.ROOT))
            .distinct()
            .toList();
    try {
      styled(Path.of(""));
    } catch (IllegalArgumentException e) {
      throw inputs.wrongUsage("--" + e.getMessage());
    }
    Postgame wanted = areWanted() ? postgame.withVisuals() : postgame;
    try {
      return kinds.isEmpty() || kinds.equals(List.of("all"))
          ? wanted
          : wanted.withHeatmaps(kinds.equals(List.of("none")) ? List.of() : kinds);
    } catch (IllegalArgumentException e) {
      throw inputs.wrongUsage("--heatmaps takes all, none, or some kinds; " + e.getMessage());
    }
  }

  public Site open(Postgame postgame, int threads) throws IOException {
    return files(postgame).threads(threads).openSite(postgame);
  }

  public ReportFolder files(Postgame postgame) throws IOException {
    ReportFolder files = styled(folder == null ? Files.createTempDirectory("postgame-") : folder);
    String maps = postgame.settingValues().get(InputOptions.MAPS);
    if (maps != null) {
      files.maps(Path.of(maps));
    }
    try {
      if (mapImage != null) {
        files.mapImage(mapImage);
      }
    } catch (IOException e) {
      throw new CommandException(
          "the map image " + mapImage + " cannot be read: " + IoFailures.reason(e));
    }
    return files;
  }

  /** Returns a receiver that hands each match to the site, and then its report to the consumer. */
  public MatchReceiver receiver(Site site, Consumer<Report> consumer) {
    return new MatchReceiver() {
      @Override
      public void accept(MatchResult match) {
        site.accept(match);
        add(match.report());
        consumer.accept(match.report());
      }

      @Override
      public void beginGame(Game game) {
        site.beginGame(game);
      }

      @Override
      public void finishedGame(List<LogFile> files, List<Table> runTables, boolean failed) {
        site.finishedGame(files, runTables, failed);
      }
    };
  }

  /**
   * Finishes the site, and presents it. With {@code alone} the folder's other matches are removed.
   */
  public void finish(Site site, Problems problems, boolean alone, Terminal terminal)
      throws IOException {
    int removed = alone ? site.finishAlone(problems) : site.finish(problems);
    if (removed > 0) {
      terminal.tell(
          "Removed "
              + NumberText.counted(removed, "earlier match", "earlier matches")
              + " from the folder");
    }
    present(site.frontPage(), terminal);
  }

  /** Says where the page is, and opens it if that was asked for. */
  public void present(@Nullable Path page, Terminal terminal) {
    if (page != null) {
      terminal.tell(
          (open && !Browser.open(page) ? "No browser could be started. Open " : "Wrote ")
              + TerminalText.safe(page.toString()));
    }
  }

  /** Takes note of whether a report has anything to draw. */
  public void add(Report report) {
    anyReport = true;
    anyHeatmap |= !report.visuals().heatmaps().isEmpty();
    anyArena |= report.arena() != null;
  }

  void noteUnused(UnusedFlags unused) {
    if (!areWanted() || (anyReport && !anyArena)) {
      String reason =
          areWanted()
              ? "these logs have no positions to draw"
              : "pictures are drawn only with -o or --open";
      unused.note(List.of("--heatmaps", "--map-image"), reason);
      unused.note(HEATMAP_STYLES, reason);
    } else if (anyReport && !anyHeatmap) {
      unused.note(HEATMAP_STYLES, "there is no heatmap to draw");
    }
  }

  private ReportFolder styled(Path into) {
    ReportFolder files = ReportFolder.at(into).pictures(size, blur).colormap(colormap);
    if (transparent) {
      files.transparent();
    }
    if (per.contains(Per.TEAM)) {
      files.perTeam();
    }
    return per.contains(Per.PLAYER) ? files.perPlayer() : files;
  }
}
