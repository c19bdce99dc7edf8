package dev.postgame.compare;

import static java.util.stream.Collectors.joining;

import dev.postgame.balance.Breakdowns;
import dev.postgame.balance.FigureTotals;
import dev.postgame.balance.MatchView;
import dev.postgame.balance.NaturalOrder;
import dev.postgame.model.Comparison;
import dev.postgame.model.Problem;
import dev.postgame.report.NumberText;
import dev.postgame.spi.ProblemLog;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folds matches into two groups, keeping none of them. What makes a comparison impossible throws
 * {@link IllegalArgumentException}, with a message for the user.
 */
public final class ComparisonBuilder {
  private static final int MOST_STRATA = 500;
  private static final int MOST_LISTED = 12;

  private final ComparisonRules rules;
  private final @Nullable Grouping grouping;
  private final Breakdowns breakdowns = new Breakdowns();
  private final MapGrids maps = new MapGrids();
  private final Map<String, GroupTotals> groups = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<GroupTotals> inOrder = new ArrayList<>();
  private final Map<String, Long> leftOut = new LinkedHashMap<>();
  private final Map<String, Long> valuesMet = new TreeMap<>(NaturalOrder.INSTANCE);
  private final Set<String> keysMet = new TreeSet<>();
  private final Set<String> likeUnmet = new TreeSet<>();
  private final Set<String> games = new TreeSet<>();
  private boolean begun;

  /** Starts one whose matches are dealt by their values. */
  public ComparisonBuilder(ComparisonRules rules, Grouping grouping) {
    this.rules = rules;
    this.grouping = grouping;
    if (!grouping.isOpen()) {
      Stream.of(grouping.nameA(), grouping.nameB()).forEach(this::newGroup);
    }
  }

  /** Starts one whose matches are dealt by the caller. */
  public ComparisonBuilder(ComparisonRules rules, String nameA, String nameB) {
    this.rules = rules;
    this.grouping = null;
    Stream.of(nameA, nameB).forEach(this::newGroup);
  }

  public void add(MatchView whole) {
    Grouping by = Optional.ofNullable(grouping).orElseThrow(IllegalStateException::new);
    admitted(whole)
        .ifPresent(
            match -> {
              String value = match.value(by.key());
              String name = by.groupOf(match);
              if (value.isEmpty()) {
                keysMet.addAll(match.keys());
                leaveOut("with no " + by.key());
                return;
              }
              valuesMet.merge(value, 1L, Long::sum);
              if (name == null) {
                leaveOut("whose " + by.key() + " fits neither group, or both");
              } else if (groups.containsKey(name)) {
                fold(match, groups.get(name));
              } else if (groups.size() < 2) {
                fold(match, newGroup(name));
              }
            });
  }

  /** Adds a match to group 0 or 1. */
  public void add(MatchView whole, int group) {
    if (grouping != null) {
      throw new IllegalStateException("these groups are made by " + grouping.key());
    }
    admitted(whole).ifPresent(match -> fold(match, inOrder.get(group)));
  }

  public Comparison build() {
    List<GroupTotals> two = twoGroups();
    GroupTotals a = two.get(0);
    GroupTotals b = two.get(1);
    if (games.size() > 1) {
      throw new IllegalArgumentException(
          "the matches are of several games; choose one, as with --where game="
              + String.join(" or ", games));
    }
    ProblemLog caveats = new ProblemLog();
    countUnlike(a, b);
    FigureChanges figures = new FigureChanges(a.figures, b.figures);
    List<Comparison.Change> changes = figures.changes(rules.only, caveats);
    List<String> controlled = new ArrayList<>(rules.like);
    Optional.ofNullable(grouping).ifPresent(by -> controlled.add(by.key()));
    GroupMixCheck.check(a, b, controlled, caveats);
    List<Comparison.MapChange> mapChanges = maps.compare(a, b, caveats);
    if (!leftOut.isEmpty()) {
      caveats.note(null, 0, "left-out", "Left out: " + leftOut() + ".");
    }
    for (String table :
        Stream.of(a, b).flatMap(each -> each.figures.cutTables().stream()).distinct().toList()) {
      caveats.note(
          null,
          0,
          "left-out",
          "Only the first " + FigureTotals.MOST_SUBJECTS + " rows of " + table + " are compared.");
    }
    return new Comparison(
        new Comparison.Group(a.name, a.matches()),
        new Comparison.Group(b.name, b.matches()),
        List.copyOf(rules.like),
        changes,
        List.copyOf(figures.check(rules.bounds)),
        List.copyOf(mapChanges),
        caveats.problems());
  }

  private GroupTotals newGroup(String name) {
    GroupTotals group = new GroupTotals(name);
    groups.put(name, group);
    inOrder.add(group);
    return group;
  }

  private Optional<MatchView> admitted(MatchView whole) {
    Optional<MatchView> match = rules.team == null ? Optional.of(whole) : whole.ofTeam(rules.team);
    if (match.isEmpty()) {
      leaveOut("without the team " + Problem.quote(String.valueOf(rules.team)));
      return match;
    }
    for (ValuePattern wanted : rules.where) {
      if (!wanted.fits(match.get().values(wanted.key()))) {
        leaveOut("whose " + wanted.key() + " is not " + Problem.quote(wanted.text()));
        return Optional.empty();
      }
    }
    return match;
  }

  private void fold(MatchView match, GroupTotals group) {
    if (!begun) {
      begun = true;
      likeUnmet.addAll(rules.like);
      keysMet.addAll(match.keys());
    }
    likeUnmet.removeIf(key -> !match.values(key).isEmpty());
    String stratum = rules.like.stream().map(match::value).collect(joining("\0"));
    group.matchesByStratum.merge(stratum, 1L, Long::sum);
    if (group.matchesByStratum.size() > MOST_STRATA) {
      throw new IllegalArgumentException(
          "like cannot be compared with like: "
              + likeKeys()
              + " has over "
              + MOST_STRATA
              + " values");
    }
    games.add(match.value("game"));
    group.started(match.report().startedAt());
    group.figures.add(breakdowns.toCompare(match), stratum);
    GroupMixCheck.add(group.mix, match);
    List<@Nullable String> teams =
        match.rows("teams").stream().map(team -> team.text("id")).toList();
    group.cells.nextMatch(stratum);
    maps.add(
        match.report(), layer -> rules.team == null || teams.contains(layer.team()), group.cells);
  }

  private List<GroupTotals> twoGroups() {
    if (grouping != null && valuesMet.isEmpty() && !keysMet.isEmpty()) {
      throw noMatchHas(grouping.key());
    }
    if (grouping != null && grouping.isOpen()) {
      return inOrderOfTime(grouping.key());
    }
    for (GroupTotals group : inOrder) {
      if (group.matches() == 0) {
        throw new IllegalArgumentException(
            "the group "
                + Problem.quote(group.name)
                + " has no match"
                + (valuesMet.isEmpty() ? "" : "; the values are " + values())
                + (leftOut.isEmpty() ? "" : ". Left out: " + leftOut()));
      }
    }
    return inOrder;
  }

  private List<GroupTotals> inOrderOfTime(String key) {
    if (valuesMet.isEmpty()) {
      throw new IllegalArgumentException(
          "there is no match to compare" + (leftOut.isEmpty() ? "" : ". Left out: " + leftOut()));
    }
    if (valuesMet.size() != 2 || inOrder.size() != 2) {
      throw new IllegalArgumentException(
          (valuesMet.size() == 1
                  ? "two groups are needed, but " + key + " has one value: "
                  : "choose two groups with --a and --b, or --at; " + key + " has the values ")
              + values());
    }
    GroupTotals one = inOrder.get(0);
    GroupTotals other = inOrder.get(1);
    boolean inTurn =
        one.precedes(other)
            || (!other.precedes(one) && NaturalOrder.INSTANCE.compare(one.name, other.name) < 0);
    return inTurn ? inOrder : List.of(other, one);
  }

  private void countUnlike(GroupTotals a, GroupTotals b) {
    if (!likeUnmet.isEmpty()) {
      throw noMatchHas(likeUnmet.iterator().next());
    }
    long alike = 0;
    for (Map.Entry<String, Long> stratum : a.matchesByStratum.entrySet()) {
      long inB = b.matchesByStratum.getOrDefault(stratum.getKey(), 0L);
      alike += Math.min(stratum.getValue(), inB) > 1 ? stratum.getValue() + inB : 0;
    }
    long unlike = rules.like.isEmpty() ? 0 : a.matches() + b.matches() - alike;
    if (unlike > 0 && alike == 0) {
      throw new IllegalArgumentException(
          "like cannot be compared with like: no " + likeKeys() + " has two matches in each group");
    }
    if (unlike > 0) {
      leftOut.put("whose " + likeKeys() + " lacks two matches in each group", unlike);
    }
  }

  private IllegalArgumentException noMatchHas(String key) {
    return new IllegalArgumentException(
        "no match has a tag, detail or column "
            + Problem.quote(key)
            + "; they have "
            + String.join(", ", keysMet));
  }

  private void leaveOut(String reason) {
    leftOut.merge(reason, 1L, Long::sum);
  }

  private String likeKeys() {
    return String.join(" and ", rules.like);
  }

  private String leftOut() {
    return leftOut.entrySet().stream()
        .map(each -> NumberText.counted(each.getValue(), "match ", "matches ") + each.getKey())
        .collect(joining("; "));
  }

  private String values() {
    return valuesMet.entrySet().stream()
            .limit(MOST_LISTED)
            .map(each -> Problem.quote(each.getKey()) + " (" + each.getValue() + ")")
            .collect(joining(", "))
        + (valuesMet.size() > MOST_LISTED
            ? " and " + (valuesMet.size() - MOST_LISTED) + " more"
            : "");
  }
}
