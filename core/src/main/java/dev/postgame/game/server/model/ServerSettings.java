package dev.postgame.game.server.model;

import dev.postgame.engine.RunSettings;
import dev.postgame.model.Arena;
import dev.postgame.spi.Setting;
import java.util.List;

/** The flags of the games that are read from a server's log. */
public final class ServerSettings {
  public static final Setting<Arena> MAP_BOUNDS =
      new Setting<>(
          "map-bounds",
          "X1,Y1,X2,Y2",
          "Opposite corners of a server's map, for its heatmaps (from the positions).",
          ServerSettings::parse);

  private ServerSettings() {}

  /** Returns the map that has these opposite corners. */
  public static Arena between(double x1, double y1, double x2, double y2) {
    return new Arena(
        Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1), true, List.of());
  }

  private static Arena parse(String text) {
    List<Double> corners = RunSettings.numbers(text, 4);
    Arena arena = between(corners.get(0), corners.get(1), corners.get(2), corners.get(3));
    if (arena.width() == 0 || arena.height() == 0) {
      throw new IllegalArgumentException("the corners must differ in both x and y");
    }
    return arena;
  }
}
