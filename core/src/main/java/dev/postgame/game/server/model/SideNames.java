package dev.postgame.game.server.model;

import dev.postgame.model.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's two sides, as its log spells them, and the ids of the teams that start on them. */
public record SideNames(List<String> names, List<String> teamIds) {
  public static final int NONE = -1;

  public static final SideNames CS2 =
      new SideNames(List.of("CT", "TERRORIST"), List.of("started_ct", "started_t"));
  public static final SideNames TF2 = new SideNames(List.of("Red", "Blue"), List.of("Red", "Blue"));

  /** With a side's name, it names a team that the log does not. */
  public static final String STARTED_AS = "Started as ";

  public static final Column COLUMN =
      Column.of("side", "Side", Column.Type.TEXT, "The side played, as the log spells it.");

  public int of(@Nullable String name) {
    return name == null ? NONE : names.indexOf(name);
  }
}
