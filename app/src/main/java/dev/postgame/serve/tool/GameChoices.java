package dev.postgame.serve.tool;

import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.Postgame;
import dev.postgame.balance.MatchView;
import dev.postgame.balance.NaturalOrder;
import dev.postgame.model.Report;
import dev.postgame.report.CorrectionMarks;
import dev.postgame.serve.app.App;
import dev.postgame.spi.Game;
import dev.postgame.summary.AbsentGame;
import dev.postgame.table.GameTag;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one game's matches offer to pick from: values to group them by, and tables. */
final class GameChoices {
  /** A key with more values than this names matches rather than groups. */
  private static final int MOST_VALUES = 100;

  private static final Set<String> NOT_OFFERED =
      Set.of("game", "started_at", "date", FolderGroups.KEY, CorrectionMarks.CHANGES);

  private final String id;
  private final String title;
  private final Map<String, Map<String, Integer>> countsByKey = new TreeMap<>();
  private final Map<String, Integer> countsByDate = new TreeMap<>();
  private final Map<String, Integer> countsByFolder = new TreeMap<>(NaturalOrder.INSTANCE);
  private final Map<String, String> tableTitles = new LinkedHashMap<>();
  private int matches;

  private GameChoices(String id, String title) {
    this.id = id;
    this.title = title;
  }

  /** Returns those of each game, the one with most matches first. */
  static List<?> of(App app) throws IOException {
    Map<String, GameChoices> byGame = new TreeMap<>();
    Postgame postgame = app.withSavedGames();
    if (!app.stored().get().isEmpty()) {
      app.library()
          .readFigures(
              postgame,
              report -> {
                Game game = AbsentGame.unlessAmong(postgame.games(), report.game());
                String tag = GameTag.of(report);
                byGame
                    .computeIfAbsent(
                        requireNonNullElse(tag, game.id()),
                        id -> new GameChoices(id, requireNonNullElse(tag, game.title())))
                    .add(new MatchView(report, game));
              });
    }
    return byGame.values().stream()
        .sorted(Comparator.comparingInt(game -> -game.matches))
        .map(GameChoices::describe)
        .toList();
  }

  /** Returns the key and title of each table that has rows. */
  static Map<String, String> tablesOf(Report report) {
    Map<String, String> titles = new LinkedHashMap<>();
    Stream.concat(Stream.of(report.players(), report.teams()), report.tables().stream())
        .filter(table -> !table.rows().isEmpty())
        .forEach(table -> titles.put(table.key(), table.title()));
    return titles;
  }

  private void add(MatchView match) {
    matches++;
    tableTitles.putAll(tablesOf(match.report()));
    match.values("date").forEach(date -> countsByDate.merge(date, 1, Integer::sum));
    FolderGroups.around(match.report())
        .forEach(folder -> countsByFolder.merge(folder, 1, Integer::sum));
    for (String key : match.keys()) {
      Map<String, Integer> counts =
          countsByKey.computeIfAbsent(key, unused -> new TreeMap<>(NaturalOrder.INSTANCE));
      if (counts.size() <= MOST_VALUES && !NOT_OFFERED.contains(key)) {
        match.values(key).forEach(value -> counts.merge(value, 1, Integer::sum));
      }
    }
  }

  private Map<String, @Nullable Object> describe() {
    // Some games have a folder for each match.
    countsByFolder.values().removeIf(count -> count == matches || (count == 1 && matches > 2));
    countsByKey.put(FolderGroups.KEY, countsByFolder);
    return object(
        "id", id,
        "title", title,
        "matches", matches,
        "tables", tableTitles,
        "dates", pairs(countsByDate),
        "keys",
            countsByKey.entrySet().stream()
                .filter(key -> makesGroups(key.getValue()))
                .map(key -> List.of(key.getKey(), pairs(key.getValue())))
                .toList());
  }

  private boolean makesGroups(Map<String, Integer> counts) {
    return counts.size() > 1
        && counts.size() <= MOST_VALUES
        && (matches == 2 || counts.values().stream().anyMatch(count -> count > 1));
  }

  /** A script would put an object's keys that look like numbers first. */
  private static List<?> pairs(Map<String, Integer> counts) {
    return counts.entrySet().stream().map(each -> List.of(each.getKey(), each.getValue())).toList();
  }
}
