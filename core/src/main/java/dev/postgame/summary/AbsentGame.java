package dev.postgame.summary;

import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.PlanContext;
import java.util.List;

/**
 * Stands in for the game of stored reports whose plug-in or mapping is not at hand. They add up by
 * the default rules.
 */
public record AbsentGame(String id) implements Game {
  /** Returns the game with this id, or a stand-in for it. */
  public static Game unlessAmong(List<Game> games, String id) {
    return games.stream()
        .filter(game -> game.id().equals(id))
        .findFirst()
        .orElseGet(() -> new AbsentGame(id));
  }

  @Override
  public String title() {
    return id;
  }

  @Override
  public List<Table> tables() {
    return List.of();
  }

  @Override
  public Recognition recognise(LogFile file) {
    return Recognition.NO;
  }

  @Override
  public List<Job> plan(List<LogFile> files, PlanContext context) {
    return List.of();
  }
}
