package dev.postgame.maps;

import dev.postgame.input.InputLimits;
import dev.postgame.input.IoFailures;
import dev.postgame.input.TextDecoder;
import dev.postgame.spi.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of pictures that are named after their maps, perhaps with {@code maps.yaml} or a Source
 * engine's overview files.
 */
public final class MapFolder {
  public static final Setting<MapFolder> SETTING =
      new Setting<>(
          "maps",
          "DIR",
          "A folder of pictures by map name, to draw beneath; it may say where they lie, and name floors.",
          folder -> new MapFolder(Path.of(folder)));

  private static final Pattern PICTURE =
      Pattern.compile("(?i)(.+?)(?:_radar)?(?:_psd|_tga)?\\.(?:png|jpe?g|gif|bmp)");

  private final Map<String, Path> pictures = new HashMap<>();
  private final Map<String, MapLayout> layouts = new HashMap<>();

  /**
   * Reads all but the pictures themselves, and throws {@link IllegalArgumentException} with the
   * place of any fault.
   */
  public MapFolder(Path folder) {
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> files = listing.filter(Files::isRegularFile).sorted().toList();
      for (Path file : files) {
        Matcher picture = PICTURE.matcher(name(file));
        if (picture.matches()) {
          pictures.putIfAbsent(key(picture.group(1)), file);
        }
      }
      for (Path file : files) {
        if (name(file).toLowerCase(Locale.ROOT).endsWith(".txt")) {
          String map = name(file).substring(0, name(file).length() - ".txt".length());
          OverviewFile.read(file, text(file), floor -> picture(map, floor))
              .ifPresent(layout -> layouts.put(key(map), layout));
        }
      }
      for (Path file : files) {
        if (name(file).matches("(?i)maps\\.ya?ml")) {
          new MapsFile(file, this::picture)
              .read(text(file))
              .forEach((map, layout) -> layouts.put(key(map), layout));
        }
      }
    } catch (IOException e) {
      throw new IllegalArgumentException(
          folder + " cannot be read as a folder: " + IoFailures.reason(e), e);
    }
  }

  public MapLayout layoutOf(@Nullable String map) {
    // A workshop map is logged with its folders in front.
    String name = map == null ? "" : map.substring(map.lastIndexOf('/') + 1);
    return layouts.getOrDefault(key(name), new MapLayout(picture(name, ""), null, List.of()));
  }

  private @Nullable Path picture(String map, String floor) {
    return pictures.get(key(map + floor));
  }

  /** "Flak Tower" finds {@code flaktower.png} and {@code flak_tower.png}. */
  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }

  private static String text(Path file) throws IOException {
    try (InputStream in = TextDecoder.asUtf8(Files.newInputStream(file))) {
      byte[] bytes = in.readNBytes(InputLimits.LINE_BYTES);
      return TextDecoder.decode(bytes, 0, bytes.length);
    }
  }
}
