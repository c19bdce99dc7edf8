package dev.postgame.cli.option;

import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.cli.terminal.CommandException;
import dev.postgame.input.IoFailures;
import dev.postgame.output.folder.OutputFolder;
import dev.postgame.output.png.ColourMap;
import dev.postgame.output.png.Images;
import dev.postgame.output.png.PictureStyle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for the files that {@code analyze} writes. */
public final class OutputOptions {
  private static final int SMALLEST_SIZE = 16;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Also write reports, tables and heatmaps into this folder.")
  @Nullable Path folder;

  @Option(
      names = "--open",
      description = "Open the report in the browser. With no -o, it goes to a temporary folder.")
  public boolean open;

  @Option(
      names = "--heatmaps",
      paramLabel = "LIST",
      split = ",",
      description = "all (the default), none, or some of presence, shots, kills, deaths.")
  List<String> heatmaps = new ArrayList<>();

  @Option(
      names = "--per",
      paramLabel = "team,player",
      split = ",",
      hideParamSyntax = true,
      description = "Also draw heatmaps for each team, or each player.")
  List<OutputFolder.Per> per = new ArrayList<>();

  @Option(
      names = "--map-image",
      paramLabel = "FILE",
      description = "A picture of exactly the map, to draw beneath.")
  @Nullable Path mapImage;

  @Option(names = "--size", paramLabel = "PIXELS", description = "A heatmap's longer side (1024).")
  int size = PictureStyle.DEFAULT_SIZE;

  @Option(
      names = "--blur",
      paramLabel = "PIXELS",
      description = "The blur's standard deviation (0.7%% of the size for presence, else 1.2%%).")
  @Nullable Double blur;

  @Option(
      names = "--colormap",
      paramLabel = "NAME",
      description = "inferno (the default), viridis, turbo or jet.")
  ColourMap colourMap = ColourMap.INFERNO;

  @Option(
      names = "--transparent",
      description = "Leave cold places clear, to lay a heatmap over a minimap.")
  boolean transparent;

  public boolean areWanted() {
    return folder != null || open;
  }

  /** Returns the kinds of heatmap wanted, after checking the flags. */
  public Set<String> heatmapKinds(InputOptions inputs) {
    if (size < SMALLEST_SIZE || size > PictureStyle.LARGEST_SIZE) {
      throw inputs.wrongUsage(
          "--size must be from " + SMALLEST_SIZE + " to " + PictureStyle.LARGEST_SIZE);
    }
    if (blur != null && !(blur >= 0 && blur <= size / 4.0)) {
      throw inputs.wrongUsage("--blur must be from 0 to a quarter of the size");
    }
    List<String> kinds =
        heatmaps.stream().map(kind -> kind.strip().toLowerCase(Locale.ROOT)).toList();
    if (kinds.isEmpty() || kinds.equals(List.of("all"))) {
      return Set.copyOf(HeatmapRecorder.KINDS);
    }
    if (!kinds.equals(List.of("none")) && !HeatmapRecorder.KINDS.containsAll(kinds)) {
      throw inputs.wrongUsage(
          "--heatmaps takes all, none, or some of " + String.join(", ", HeatmapRecorder.KINDS));
    }
    return kinds.stream().filter(HeatmapRecorder.KINDS::contains).collect(Collectors.toSet());
  }

  /** Makes the folder at once, so that a bad one is refused before any long reading. */
  public OutputFolder open(Executor executor) throws IOException {
    PictureStyle style = new PictureStyle(size, blur, colourMap, transparent, readMapImage());
    Path into = folder == null ? Files.createTempDirectory("postgame-") : folder;
    if (!Files.isDirectory(into)) {
      Files.createDirectories(into);
    }
    if (!Files.isWritable(into)) {
      throw new AccessDeniedException(into.toString());
    }
    return new OutputFolder(into, style, new TreeSet<>(per), executor);
  }

  private @Nullable BufferedImage readMapImage() {
    try {
      return mapImage == null ? null : Images.read(mapImage);
    } catch (IOException e) {
      throw new CommandException(
          "the map image " + mapImage + " cannot be read: " + IoFailures.reason(e));
    }
  }
}
