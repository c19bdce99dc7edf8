package dev.postgame;

import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.correction.CorrectionFile;
import dev.postgame.engine.BuiltInGame;
import dev.postgame.engine.RunSettings;
import dev.postgame.engine.TeamAliases;
import dev.postgame.registry.GameRegistry;
import dev.postgame.season.league.LeagueRules;
import dev.postgame.spi.Game;
import dev.postgame.story.chance.ChanceModels;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** How to run. {@link Postgame} changes only a fresh copy. */
final class RunRequest {
  GameRegistry registry;

  /** The game to read everything as, or null to recognise it. */
  @Nullable Game game;

  SortedMap<String, String> values = new TreeMap<>();
  TeamAliases teamAliases = TeamAliases.NONE;
  ChanceModels chances = ChanceModels.DEFAULT;
  RunSettings.Depth depth = RunSettings.Depth.FIGURES;
  Set<String> heatmaps = Set.copyOf(HeatmapRecorder.KINDS);

  /** Empty for all. */
  SortedSet<String> matchIds = new TreeSet<>();

  int threads = Runtime.getRuntime().availableProcessors();
  boolean anonymize;
  boolean timelines;

  /** Null to take those beside the logs. */
  @Nullable CorrectionFile corrections;

  List<String> balanceKeys = List.of();
  LeagueRules league = LeagueRules.DEFAULT;
  boolean copies = true;
  boolean totals = true;

  RunRequest(GameRegistry registry) {
    this.registry = registry;
  }

  RunRequest copy() {
    RunRequest copy = new RunRequest(registry);
    copy.game = game;
    copy.values = new TreeMap<>(values);
    copy.teamAliases = teamAliases;
    copy.chances = chances;
    copy.depth = depth;
    copy.heatmaps = heatmaps;
    copy.matchIds = matchIds;
    copy.threads = threads;
    copy.anonymize = anonymize;
    copy.timelines = timelines;
    copy.corrections = corrections;
    copy.balanceKeys = balanceKeys;
    copy.league = league;
    copy.copies = copies;
    copy.totals = totals;
    return copy;
  }

  /** Returns this request as one game understands it. */
  RunRequest forGame(Game reader) {
    RunRequest own = copy();
    if (!teamAliases.lines().isEmpty() && reader instanceof BuiltInGame builtIn) {
      own.teamAliases = builtIn.withOwnNames(teamAliases);
    }
    return own;
  }

  boolean picks(String matchId) {
    return matchIds.isEmpty() || matchIds.contains(matchId);
  }

  RunSettings settings() {
    return new RunSettings(values, depth, heatmaps, teamAliases);
  }
}
