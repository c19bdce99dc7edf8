package dev.postgame.site;

import dev.postgame.season.league.LeagueRules;
import dev.postgame.spi.Game;
import dev.postgame.spi.Settings;
import dev.postgame.summary.AbsentGame;
import java.util.List;

/** What decides a site's totals, beside its matches. */
public record SiteRules(
    List<Game> games, Settings settings, List<String> balanceKeys, LeagueRules league) {
  Game game(String id) {
    return AbsentGame.unlessAmong(games, id);
  }
}
