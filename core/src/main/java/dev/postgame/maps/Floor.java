package dev.postgame.maps;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A range of heights on a map, with its picture.
 *
 * @param low the lowest height in it
 * @param high the lowest height above it
 */
public record Floor(String name, double low, double high, @Nullable Path picture) {
  private static final String IN_KIND = "-floor-";

  public boolean contains(double z) {
    return z >= low && z < high;
  }

  /** Returns the kind of the heatmap that has only this floor's share of another. */
  public String kind(String whole) {
    return whole + IN_KIND + name;
  }

  boolean hasKind(String kind) {
    return kind.endsWith(IN_KIND + name);
  }
}
