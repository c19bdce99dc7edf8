package dev.postgame.correction;

import dev.postgame.report.Locations;
import dev.postgame.spi.InputException;
import dev.postgame.spi.LogFile;
import dev.postgame.yaml.YamlEntry;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;

/**
 * A file of corrections; docs/season.md describes it. A mistake is thrown as an {@link
 * InputException}.
 *
 * @param location its absolute path, by which a library knows it again
 */
public record CorrectionFile(String location, List<Correction> corrections) {
  public static final String USUAL_NAME = "corrections.yaml";

  private static final Pattern USUAL_NAMES = Pattern.compile("(?i)corrections\\.ya?ml");

  public static CorrectionFile read(Path file) {
    return read(() -> Files.newInputStream(file), file.toString(), Locations.of(file));
  }

  public static CorrectionFile read(LogFile file) {
    return read(file::open, file.name(), file.location());
  }

  /**
   * Returns whether a file holds corrections by its name alone, which may have folders before it.
   */
  public static boolean isNamedAsUsual(String name) {
    return USUAL_NAMES.matcher(name.substring(name.lastIndexOf('/') + 1)).matches();
  }

  private static CorrectionFile read(
      IOSupplier<InputStream> content, String name, String location) {
    return new CorrectionFile(
        location, CorrectionParser.parse(YamlEntry.text(content, name), name));
  }
}
