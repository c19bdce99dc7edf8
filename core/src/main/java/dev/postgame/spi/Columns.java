package dev.postgame.spi;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;

/**
 * The columns that every game's teams and players tables begin with, and that other tables refer to
 * them by.
 */
public final class Columns {
  /** The first column of both tables. */
  public static final Column ID =
      Column.of("id", "Id", Type.TEXT, "The id in the log.").secondary();

  /** The second column of both tables. */
  public static final Column NAME = Column.of("name", "Name", Type.TEXT, "The name in the log.");

  /** The third column of {@code players}. */
  public static final Column TEAM =
      Column.of("team", "Team", Type.TEAM, "The team; the last one, after a change.");

  /** A player, in any other table. */
  public static final Column PLAYER = Column.of("player", "Player", Type.PLAYER, "The player.");

  private Columns() {}
}
