package dev.postgame.site;

import dev.postgame.engine.RunSettings;
import dev.postgame.engine.TeamAliases;
import dev.postgame.season.league.LeagueRules;
import dev.postgame.spi.Game;
import dev.postgame.spi.Settings;
import dev.postgame.summary.AbsentGame;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What decides a site's totals, beside its matches. */
public record SiteRules(
    List<Game> games, Settings settings, List<String> balanceKeys, LeagueRules league) {
  /** Returns the rules that hold where no flag was given. */
  public static SiteRules usual(List<Game> games) {
    return new SiteRules(
        games,
        new RunSettings(Map.of(), RunSettings.Depth.FULL, Set.of(), TeamAliases.NONE),
        List.of(),
        LeagueRules.DEFAULT);
  }

  Game game(String id) {
    return AbsentGame.unlessAmong(games, id);
  }
}
