package dev.postgame.correction;

import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import dev.postgame.spi.LogFile;
import dev.postgame.yaml.YamlEntry;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;

/**
 * A file of corrections; docs/season.md describes it. A mistake is thrown as an {@link
 * InputException}.
 *
 * @param location its absolute path, by which a library knows it again
 */
public record CorrectionFile(String location, List<Correction> corrections) {
  public static final String USUAL_NAME = "corrections.yaml";

  public static CorrectionFile read(Path file) {
    return read(() -> Files.newInputStream(file), file.toString(), locationOf(file));
  }

  public static CorrectionFile read(LogFile file) {
    return read(file::open, file.name(), file.location());
  }

  /**
   * Returns whether a file holds corrections by its name alone, which may have folders before it.
   */
  public static boolean isNamedAsUsual(String name) {
    return name.matches("(?is)(.*/)?corrections\\.ya?ml");
  }

  /** Returns the same as {@link LogFile#location}. */
  public static String locationOf(Path file) {
    return file.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/');
  }

  private static CorrectionFile read(
      IOSupplier<InputStream> content, String name, String location) {
    try {
      return new CorrectionFile(
          location, CorrectionParser.parse(YamlEntry.text(content.get(), name), name));
    } catch (IOException e) {
      Problem problem = IoFailures.unreadable(name, e);
      throw new InputException(name, 0, problem.code(), problem.message());
    }
  }
}
