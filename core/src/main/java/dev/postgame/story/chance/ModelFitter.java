package dev.postgame.story.chance;

import dev.postgame.report.NumberText;
import dev.postgame.story.course.MatchCourse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers matches by game and mode, and writes the file of their models. */
public final class ModelFitter {
  private static final int MOST_MATCHES = 2000;

  private record Group(String game, String mode) {}

  private final Map<Group, List<MatchSample>> groups =
      new TreeMap<>(
          Comparator.comparing(Group::game)
              .thenComparing(Group::mode, String.CASE_INSENSITIVE_ORDER));
  private int used;
  private long unusable;
  private long surplus;

  public void add(MatchCourse course) {
    if (course.whyNoChance() != null || course.outcome() == null) {
      unusable++;
    } else if (used == MOST_MATCHES) {
      surplus++;
    } else {
      used++;
      groups
          .computeIfAbsent(
              new Group(course.report().game(), course.mode()), unused -> new ArrayList<>())
          .add(MatchSample.of(course));
    }
  }

  public int matchesUsed() {
    return used;
  }

  public String yaml() {
    StringBuilder yaml =
        new StringBuilder(
            """
            # Postgame's model of the chance to win. Keep it in the logs' folder as win-chance.yaml.
            # A Brier score is the mean squared error: 0 is perfect, and a coin gives 0.25.
            # Each is measured on matches that were left out of the fit.
            """);
    noteLeftOut(yaml, unusable, "unfinished, or with no score between two teams");
    noteLeftOut(yaml, surplus, "past the first " + MOST_MATCHES);
    groups.forEach(
        (group, matches) -> yaml.append(new GroupFit(group.game, group.mode, matches).yaml()));
    return yaml.toString();
  }

  private static void noteLeftOut(StringBuilder yaml, long count, String why) {
    if (count > 0) {
      yaml.append(
          "# Not used: " + NumberText.counted(count, "match", "matches") + ", " + why + ".\n");
    }
  }
}
