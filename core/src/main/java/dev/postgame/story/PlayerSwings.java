package dev.postgame.story;

import dev.postgame.analysis.SwingColumns;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.story.course.Play;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Credits each swing to those who caused it, and charges it to whoever died. */
final class PlayerSwings {
  private PlayerSwings() {}

  static Table fill(Table players, Roster roster, List<Swing> swings) {
    Table withMatch = fill(players, SwingColumns.SWING, roster, swings, Swing::match);
    return fill(withMatch, SwingColumns.ROUND_SWING, roster, swings, Swing::round);
  }

  /** The column stays unknown if no player swung anything, as where only won rounds score. */
  private static Table fill(
      Table players,
      Column column,
      Roster roster,
      List<Swing> swings,
      Function<Swing, @Nullable Double> size) {
    double[] totals = new double[roster.playerCount()];
    boolean any = false;
    for (Swing swing : swings) {
      Play play = swing.turn().play();
      Double forFirst = size.apply(swing);
      if (play == null || play.team() == Roster.NONE || forFirst == null || forFirst == 0) {
        continue;
      }
      double gain = play.team() == 0 ? forFirst : -forFirst;
      play.credit().forEach((player, share) -> totals[player] += gain * share);
      if (play.victim() != Roster.NONE) {
        totals[play.victim()] -= gain;
      }
      any |= play.isDeath();
    }
    if (!any || players.columns().stream().noneMatch(own -> own.key().equals(column.key()))) {
      return players;
    }
    return players.withRows(
        players.rows().stream().map(row -> withTotal(row, column, roster, totals)).toList());
  }

  private static Row withTotal(Row row, Column column, Roster roster, double[] totals) {
    int player = roster.player(String.valueOf(row.text("id")));
    return player == Roster.NONE
        ? row
        : row.toBuilder().set(column, ChanceCurves.brief(totals[player])).build();
  }
}
