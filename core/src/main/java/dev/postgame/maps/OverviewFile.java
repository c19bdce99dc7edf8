package dev.postgame.maps;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Source engine's {@code <map>.txt}, which places its radar's picture and names its floors. */
final class OverviewFile {
  /** The scale is units a pixel at this size, whatever the size of the picture. */
  private static final int PIXELS = 1024;

  private static final Pattern SECTION =
      Pattern.compile("(?i)\"?(\\w+)\"?\\s*\\{([^{}]*Altitude[^{}]*)}");

  private OverviewFile() {}

  /**
   * Returns nothing for a text that is no overview. {@code pictures} finds a floor's, or with an
   * empty name the map's.
   */
  static Optional<MapLayout> read(
      Path file, String content, Function<String, @Nullable Path> pictures) {
    String text = content.replaceAll("//.*", "");
    if (!text.toLowerCase(Locale.ROOT).contains("\"pos_x\"")) {
      return Optional.empty();
    }
    double left = number(file, text, "pos_x");
    double top = number(file, text, "pos_y");
    double side = number(file, text, "scale") * PIXELS;
    if (side <= 0) {
      throw new IllegalArgumentException(file + ": the scale must be above 0");
    }
    List<Floor> floors =
        SECTION
            .matcher(text)
            .results()
            .map(
                section ->
                    new Floor(
                        section.group(1),
                        number(file, section.group(2), "AltitudeMin"),
                        number(file, section.group(2), "AltitudeMax"),
                        pictures.apply(
                            section.group(1).equalsIgnoreCase("default") ? "" : section.group(1))))
            .toList();
    return Optional.of(
        new MapLayout(
            pictures.apply(""),
            PicturePlacement.ofCorners(left, top, left + side, top - side),
            floors.size() > 1 ? floors : List.of()));
  }

  private static double number(Path file, String text, String key) {
    Matcher value =
        Pattern.compile("(?i)\"" + key + "\"\\s*\"?\\s*(-?(?:\\d{1,15}\\.?\\d*|\\.\\d+))")
            .matcher(text);
    if (!value.find()) {
      throw new IllegalArgumentException(file + ": the overview has no number for " + key);
    }
    return Double.parseDouble(value.group(1));
  }
}
