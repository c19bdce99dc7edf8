package dev.postgame.game.server.model;

import dev.postgame.model.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's two sides, as its log spells them, and the ids of the teams that start on them. */
public record SideNames(List<String> names, List<String> teamIds) {
  public static final int NONE = -1;
  public static final Column COLUMN =
      Column.of("side", "Side", Column.Type.TEXT, "The side played, as the log spells it.");

  public int of(@Nullable String name) {
    return name == null ? NONE : names.indexOf(name);
  }
}
