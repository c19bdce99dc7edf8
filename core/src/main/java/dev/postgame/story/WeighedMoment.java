package dev.postgame.story;

import dev.postgame.engine.BinarySearch;
import dev.postgame.engine.Roster;
import dev.postgame.model.Moment;
import dev.postgame.story.course.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A moment with its importance.
 *
 * @param swing what it added to the first team's chance to win; 0 if it was weighed by rule
 */
record WeighedMoment(Moment moment, double importance, double swing) {
  /** The first of these in a match is its opening. */
  static final Set<String> OPENINGS = Set.of("goal", "death", "first_blood");

  private static final double OF_OPENING = 0.5;
  private static final double OF_ANY_OTHER = 0.05;
  private static final String SHOOTOUT_GOAL = "shootout_goal";
  private static final Map<String, Double> BY_KIND =
      Map.ofEntries(
          Map.entry("goal", 0.4),
          Map.entry("death", 0.4),
          Map.entry("illegal_communication", 0.4),
          Map.entry(SHOOTOUT_GOAL, 0.3),
          Map.entry("lead_change", 0.3),
          Map.entry("clutch", 0.3),
          Map.entry("team_wipe", 0.2),
          Map.entry("multi_kill", 0.15),
          Map.entry("streak", 0.15),
          Map.entry("objective", 0.15),
          Map.entry("card", 0.1));

  /** Beside moments that have a swing, one that the model cannot see counts for this much less. */
  private static final double UNSEEN = 0.05;

  /** Moments that last, and are made of their players' plays. */
  private static final Set<String> OF_PLAYS = Set.of("multi_kill", "streak", "team_wipe", "clutch");

  /** Weighs moments by their swings, or by rule if there are none. */
  static List<WeighedMoment> of(List<Moment> moments, Roster roster, List<Swing> swings) {
    List<WeighedMoment> weighed = new ArrayList<>(moments.size());
    boolean opened = false;
    for (Moment moment : moments) {
      boolean opens = !opened && OPENINGS.contains(moment.kind());
      opened |= opens;
      double swing = swingOf(moment, roster, swings);
      double byRule = opens ? OF_OPENING : BY_KIND.getOrDefault(moment.kind(), OF_ANY_OTHER);
      // The model knows nothing of a shoot-out, which decides all the same.
      boolean ruled = swings.isEmpty() || moment.kind().equals(SHOOTOUT_GOAL);
      double found = swing == 0 ? byRule * (ruled ? 1 : UNSEEN) : Math.min(1, Math.abs(swing));
      Double stated = moment.importance();
      weighed.add(
          new WeighedMoment(moment, stated == null ? ChanceCurves.brief(found) : stated, swing));
    }
    return weighed;
  }

  Moment withImportance() {
    return new Moment(
        moment.t(), moment.end(), moment.kind(), moment.text(), moment.players(), importance);
  }

  /** Adds up its own plays, but to no more than the curve moved meanwhile. */
  private static double swingOf(Moment moment, Roster roster, List<Swing> swings) {
    if (moment.t() != moment.end() && !OF_PLAYS.contains(moment.kind())) {
      return 0;
    }
    double sum = 0;
    double moved = 0;
    for (int i = BinarySearch.first(swings, swing -> swing.turn().t() >= moment.t());
        i < swings.size() && swings.get(i).turn().t() <= moment.end();
        i++) {
      sum += isPartOf(moment, swings.get(i).turn().play(), roster) ? swings.get(i).match() : 0;
      moved += swings.get(i).moved();
    }
    return sum * moved > 0 ? Math.copySign(Math.min(Math.abs(sum), Math.abs(moved)), sum) : 0;
  }

  private static boolean isPartOf(Moment moment, @Nullable Play play, Roster roster) {
    if (moment.players().isEmpty() || play == null) {
      return moment.players().isEmpty();
    }
    if (play.kind() == Play.Kind.ROUND_END) {
      return moment.kind().equals("clutch");
    }
    boolean acts = isNamed(moment, play.player(), roster);
    boolean falls = isNamed(moment, play.victim(), roster);
    return switch (moment.kind()) {
      case "team_wipe" -> falls;
      case "multi_kill", "streak" -> acts;
      default -> acts || falls;
    };
  }

  private static boolean isNamed(Moment moment, int player, Roster roster) {
    return player != Roster.NONE && moment.players().contains(roster.id(player));
  }
}
