package dev.postgame;

import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.engine.TeamAliases;
import dev.postgame.model.Fact;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Columns;
import dev.postgame.spi.Game;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Setting;
import dev.postgame.story.chance.ChanceModels;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Notes each setting that a run had no use for. */
final class UnusedSettings {
  private final RunRequest request;
  private final ProblemLog problems;
  private final List<Game> found = new ArrayList<>();
  private final Set<String> renamedSides = new HashSet<>();
  private boolean anyReport;
  private boolean anyUnread;
  private boolean anyArena;
  private boolean anyAlias;

  UnusedSettings(RunRequest request, ProblemLog problems) {
    this.request = request;
    this.problems = problems;
  }

  void addGame(Game game) {
    found.add(game);
  }

  /** What is not read again may well have had a use for a setting. */
  void addUnreadFiles() {
    anyUnread = true;
  }

  void add(Game game, Report report) {
    anyReport = true;
    anyArena |= report.arena() != null;
    for (Fact fact : report.details()) {
      if (fact.key().equals(TeamAliases.DETAIL) && fact.value() instanceof Map<?, ?> spellings) {
        anyAlias = true;
        for (Row team : report.teams().rows()) {
          if (spellings.get(team.text("name")) instanceof String spelling) {
            noteIfSide(game, report, team, spelling);
          }
        }
      }
    }
  }

  /** A team may be known only from a schedule. */
  void addRunTables(List<Table> tables, TeamAliases aliases) {
    anyAlias |=
        !aliases.lines().isEmpty()
            && tables.stream()
                .flatMap(table -> table.rows().stream())
                .flatMap(row -> row.keys().stream().map(row::text))
                .anyMatch(text -> text != null && aliases.name(text) != null);
  }

  void finish() {
    for (String name : request.values.keySet()) {
      String reason = found.isEmpty() ? null : whyUnused(name);
      if (reason != null) {
        problems.note(null, 0, "unused-flag", "--" + name + " changes nothing: " + reason);
      }
    }
  }

  private @Nullable String whyUnused(String name) {
    boolean allSeen = anyReport && !anyUnread;
    if (name.equals(TeamAliases.SETTING.name())) {
      return anyAlias || !allSeen ? null : "it lists none of the teams that were found";
    }
    if (name.equals(ChanceModels.SETTING.name())) {
      return found.stream().anyMatch(game -> request.chances.covers(game.id()))
          ? null
          : "it has no model for " + ids(found);
    }
    if (has(HeatmapRecorder.SETTINGS, name)) {
      if (!request.settings().wantsVisuals() || request.heatmaps.isEmpty()) {
        return "it is for heatmaps, and none were asked for";
      }
      return anyArena || !allSeen ? null : "it is for heatmaps, and these logs have no positions";
    }
    List<Game> owners =
        request.registry.games().stream().filter(game -> has(game.settings(), name)).toList();
    return found.stream().anyMatch(game -> has(game.settings(), name))
        ? null
        : "it is for " + ids(owners) + ", and these logs are of " + ids(found);
  }

  /** An alias makes one team of all who ever played on a side, which is seldom meant. */
  private void noteIfSide(Game game, Report report, Row team, String spelling) {
    Row asLogged = team.toBuilder().set(Columns.NAME, spelling).build();
    if (game.career(report, report.teams(), asLogged) == null
        && game.career(report, report.teams(), team) != null
        && renamedSides.add(spelling)) {
      problems.note(
          null,
          0,
          "side-alias",
          Problem.quote(spelling)
              + " is a side and not a team, so --team-aliases counts whoever plays on it as "
              + Problem.quote(String.valueOf(team.text("name"))));
    }
  }

  private static boolean has(List<Setting<?>> settings, String name) {
    return settings.stream().anyMatch(setting -> setting.name().equals(name));
  }

  private static String ids(List<Game> games) {
    return games.stream().map(Game::id).collect(Collectors.joining(" and "));
  }
}
