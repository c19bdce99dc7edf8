package dev.postgame.cli.option;

import dev.postgame.Postgame;
import java.net.URISyntaxException;
import java.nio.file.Path;

/**
 * Postgame with the games in the folder {@code plugins}: beside the jar, or where the launcher
 * says.
 */
public final class Installation {
  public static final Postgame POSTGAME = Postgame.create().withPlugins(pluginFolder());

  private Installation() {}

  private static Path pluginFolder() {
    String stated = System.getProperty("postgame.plugins");
    try {
      return stated != null
          ? Path.of(stated)
          : Path.of(Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI())
              .resolveSibling("plugins");
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
