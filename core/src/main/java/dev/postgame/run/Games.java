package dev.postgame.run;

import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.engine.Game;
import dev.postgame.engine.Setting;
import dev.postgame.game.eve.EveGame;
import dev.postgame.game.homeworld.HomeworldGame;
import dev.postgame.game.replay.ReplayGame;
import dev.postgame.game.robocup.RoboCupGame;
import dev.postgame.game.server.ServerGame;
import dev.postgame.input.TextDecoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The games that Postgame knows. A new one takes a line here and nothing else. */
public final class Games {
  /**
   * In the order in which they are asked to recognise a file, and in which their matches are
   * reported.
   */
  public static final List<Game> ALL =
      List.of(
          new ReplayGame(),
          new EveGame(),
          new HomeworldGame(),
          ServerGame.cs2(),
          ServerGame.tf2(),
          new RoboCupGame());

  private Games() {}

  public static Game byId(String id) {
    return ALL.stream()
        .filter(game -> game.id().equalsIgnoreCase(id))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    TextDecoder.quote(id)
                        + " is not one of the games: "
                        + String.join(", ", ids())));
  }

  public static List<String> ids() {
    return ALL.stream().map(Game::id).toList();
  }

  /** Returns the flags of every game and shared analysis, by name. */
  public static Map<String, Setting<?>> settings() {
    Map<String, Setting<?>> settings = new LinkedHashMap<>();
    HeatmapRecorder.SETTINGS.forEach(setting -> settings.put(setting.name(), setting));
    ALL.forEach(game -> game.settings().forEach(setting -> settings.put(setting.name(), setting)));
    return settings;
  }
}
