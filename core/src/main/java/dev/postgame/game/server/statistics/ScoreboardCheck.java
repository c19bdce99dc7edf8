package dev.postgame.game.server.statistics;

import dev.postgame.analysis.shooter.ShooterAnalysis;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.model.GameScoreboard;
import dev.postgame.game.server.model.LogFiles;
import dev.postgame.game.server.model.SteamAccount;
import dev.postgame.model.Column;
import dev.postgame.model.Problem;
import dev.postgame.report.NumberText;
import dev.postgame.report.ReportBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Compares our totals with the game's own after each round. A difference is reported in the round
 * in which it arises or changes.
 */
final class ScoreboardCheck implements MatchListener {
  private final ShooterAnalysis shooter;
  private final Map<Integer, GameScoreboard> scoreboards;
  private final LogFiles files;
  private final Map<Long, Integer> playersByAccount = new HashMap<>();
  private final Map<Long, long[]> differences = new HashMap<>();
  private int rounds;
  private int compared;
  private int differing;

  ScoreboardCheck(
      ShooterAnalysis shooter, Map<Integer, GameScoreboard> scoreboards, LogFiles files) {
    this.shooter = shooter;
    this.scoreboards = scoreboards;
    this.files = files;
    Roster roster = shooter.match().roster();
    for (int player = 0; player < roster.playerCount(); player++) {
      playersByAccount.put(SteamAccount.number(roster.id(player)), player);
    }
  }

  @Override
  public Phase phase() {
    return Phase.AFTER_STATE;
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.ROUND_START;
  }

  @Override
  public void on(EventBatch events, int i) {
    compare(scoreboards.get(rounds++));
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    compare(scoreboards.get(rounds));
    String verdict =
        differing == 0 ? "agrees after all " : "differs after " + differing + " of the ";
    report.detail(
        "game_scoreboard",
        "The game's scoreboard",
        compared == 0
            ? null
            : verdict + NumberText.counted(compared, "round", "rounds") + " compared");
  }

  private void compare(@Nullable GameScoreboard scoreboard) {
    if (scoreboard == null || scoreboard.rows().isEmpty()) {
      return;
    }
    boolean differs = false;
    for (Map.Entry<Long, List<Integer>> row : scoreboard.rows().entrySet()) {
      differs |= compare(row.getKey(), row.getValue(), scoreboard.round(), scoreboard.line());
    }
    compared++;
    differing += differs ? 1 : 0;
  }

  /** Returns whether any of one player's totals differs. */
  private boolean compare(long account, List<Integer> theirs, int round, long line) {
    Integer player = playersByAccount.get(account);
    long[] known = differences.computeIfAbsent(account, unused -> new long[theirs.size()]);
    List<String> news = new ArrayList<>();
    boolean differs = false;
    for (int field = 0; field < theirs.size(); field++) {
      Column column = GameScoreboard.FIELDS.get(field).column();
      long ours = player == null ? 0 : Math.round(shooter.ledger().total(player, column));
      long difference =
          ours == theirs.get(field) || !shooter.capabilities().knows(column)
              ? 0
              : ours - theirs.get(field);
      if (difference != 0 && difference != known[field]) {
        news.add(column.key() + " " + ours + " here and " + theirs.get(field) + " there");
      }
      known[field] = difference;
      differs |= difference != 0;
    }
    if (!news.isEmpty()) {
      String who =
          player == null
              ? "account " + Problem.quote(String.valueOf(account))
              : Problem.quote(shooter.match().roster().id(player));
      files.warn(
          shooter.match().problems(),
          line,
          "scoreboard-differs",
          "after round "
              + round
              + " the game's own scoreboard differs for "
              + who
              + ": "
              + String.join(", ", news)
              + "; the figures here come from the events");
    }
    return differs;
  }
}
