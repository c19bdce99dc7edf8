package dev.postgame.season;

import dev.postgame.model.Report;
import dev.postgame.season.league.LeagueRules;
import dev.postgame.spi.Game;
import dev.postgame.summary.AbsentGame;
import dev.postgame.table.GameTag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Takes reports of any games in any order, and keeps only a {@link SeasonMatch} of each. */
public final class SeasonBuilder {
  private record Key(String game, @Nullable String tag) {}

  private final List<Game> games;
  private final Map<Key, List<SeasonMatch>> byGame =
      new TreeMap<>(
          Comparator.comparing(Key::game)
              .thenComparing(Key::tag, Comparator.nullsFirst(Comparator.naturalOrder())));
  private int added;

  public SeasonBuilder(List<Game> games) {
    this.games = games;
  }

  /** Returns the match's {@link SeasonMatch#number}. */
  public int add(Report report) {
    byGame
        .computeIfAbsent(new Key(report.game(), GameTag.of(report)), unused -> new ArrayList<>())
        .add(new ReportOutline(game(report.game()), report).toMatch(added));
    return added++;
  }

  /** Returns a season for each game, in the order of their ids. */
  public List<Season> build(LeagueRules rules) {
    List<Season> seasons = new ArrayList<>();
    byGame.forEach(
        (key, unordered) -> {
          List<SeasonMatch> matches = new RosterTeams().identify(PlayOrder.sorted(unordered));
          seasons.add(new SeasonTotals(game(key.game), matches).toSeason(key.tag, rules));
        });
    return seasons;
  }

  private Game game(String id) {
    return AbsentGame.unlessAmong(games, id);
  }
}
