package dev.postgame.table;

import dev.postgame.model.Fact;
import dev.postgame.model.Report;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tag {@code game}, which tells apart the games that write one format, as replays do. */
public final class GameTag {
  private GameTag() {}

  public static @Nullable String of(Report report) {
    for (Fact fact : report.details()) {
      if (fact.key().equals("tags")
          && fact.value() instanceof Map<?, ?> tags
          && tags.get("game") instanceof String game) {
        return game;
      }
    }
    return null;
  }
}
