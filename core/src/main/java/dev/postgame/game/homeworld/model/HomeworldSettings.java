package dev.postgame.game.homeworld.model;

import dev.postgame.spi.Setting;
import java.util.List;

/** The game's flags. */
public final class HomeworldSettings {
  public static final Setting<String> COST_PER =
      Setting.choice(
          "cost-per",
          List.of("squadron", "ship"),
          "Homeworld 2: whether a row's cost is the whole squadron's (the default), or each ship's.");

  private HomeworldSettings() {}
}
