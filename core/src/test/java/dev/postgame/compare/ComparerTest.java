package dev.postgame.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.Comparer;
import dev.postgame.Postgame;
import dev.postgame.Replays;
import dev.postgame.model.Comparison;
import dev.postgame.model.Comparison.BoundStatus;
import dev.postgame.model.Comparison.Group;
import dev.postgame.model.Comparison.MapChange;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComparerTest {
  private static final Postgame POSTGAME = Postgame.create();

  /** Red kills ten times, so many of them with the rifle, from {@code x}. */
  private static Report match(String header, int rifleKills, int x) {
    List<String> lines = new ArrayList<>(List.of(Replays.header(header), Replays.spawnAll(0)));
    for (int kill = 1; kill <= 10; kill++) {
      lines.add(
          "%d000 kill a1 b1 'weapon':'%s','x':%d,'y':10"
              .formatted(kill, kill <= rifleKills ? "rifle" : "smg", x));
      lines.add(kill + "500 spawn b1");
    }
    return Replays.report(lines.toArray(String[]::new));
  }

  private static Report tagged(String build, String mode, int rifleKills) {
    return match("'tags':{'build':'" + build + "','mode':'" + mode + "'}", rifleKills, 20);
  }

  private static Report dated(String day, String build) {
    return match("'started_at':'" + day + "T12:00:00Z','tags':{'build':'" + build + "'}", 5, 20);
  }

  private static Comparison of(Comparer comparer, List<Report> reports) {
    reports.forEach(comparer::add);
    return comparer.finish();
  }

  private static Comparer byBuild() {
    return Comparer.by(POSTGAME, "build", null, null);
  }

  private static List<Group> groups(Comparer comparer, List<Report> reports) {
    Comparison comparison = of(comparer, reports);
    return List.of(comparison.a(), comparison.b());
  }

  /** The rifle has 80% in duels and 20% in raids, in both builds; only the mix of modes changes. */
  private static List<Report> changeOfMix() {
    List<Report> kinds =
        List.of(
            tagged("1", "duel", 8),
            tagged("1", "raid", 2),
            tagged("2", "duel", 8),
            tagged("2", "raid", 2));
    int[] counts = {27, 3, 3, 27};
    return IntStream.range(0, 4)
        .boxed()
        .flatMap(kind -> Collections.nCopies(counts[kind], kinds.get(kind)).stream())
        .toList();
  }

  @Test
  void versionsComeInTheirOrderUnlessDatesSayOtherwise() {
    assertThat(groups(byBuild(), List.of(tagged("0.10", "", 5), tagged("0.9", "", 5))))
        .extracting(Group::name)
        .containsExactly("0.9", "0.10");
    assertThat(groups(byBuild(), List.of(dated("2030-02-01", "abc"), dated("2030-01-01", "fed"))))
        .extracting(Group::name)
        .containsExactly("fed", "abc");
  }

  @Test
  void versionsThatDifferOnlyInAZeroAreTwo() {
    assertThat(groups(byBuild(), List.of(tagged("1.1", "", 5), tagged("1.01", "", 5))))
        .extracting(Group::name)
        .containsExactly("1.01", "1.1");
  }

  @Test
  void splitsByDatesAndRanges() {
    List<Report> reports =
        List.of(
            dated("2030-01-31", "1.2"), dated("2030-02-01", "1.10"), dated("2030-03-09", "2.0"));
    assertThat(groups(Comparer.at(POSTGAME, "date", "2030-2-1"), reports))
        .containsExactly(new Group("before 2030-2-1", 1), new Group("from 2030-2-1", 2));
    assertThat(groups(Comparer.by(POSTGAME, "date", "..2030-02", "2030-03"), reports))
        .extracting(Group::matches)
        .containsExactly(2L, 1L);
    assertThat(groups(Comparer.by(POSTGAME, "Build", null, "1.3.."), reports))
        .extracting(Group::matches)
        .containsExactly(1L, 2L);
    assertThatThrownBy(() -> Comparer.at(POSTGAME, "date", "03/04/2030"))
        .hasMessageContaining("is no date such as 2030-05-17");
  }

  @Test
  void saysWhichValuesAndKeysThereAre() {
    List<Report> reports = List.of(tagged("1", "x", 5), tagged("2", "x", 5), tagged("3", "x", 5));
    assertThatThrownBy(() -> of(byBuild(), reports)).hasMessageContaining("\"3\" (1)");
    assertThatThrownBy(() -> of(Comparer.by(POSTGAME, "biuld", null, null), reports))
        .hasMessageContaining("they have build,");
    assertThatThrownBy(() -> of(Comparer.by(POSTGAME, "build", "1", "2").like("mdoe"), reports))
        .hasMessageContaining("\"mdoe\"");
    assertThat(of(Comparer.by(POSTGAME, "build", "1", "2"), reports).caveats().listed())
        .extracting(Problem::message)
        .anyMatch(message -> message.startsWith("Left out: 1 match"));
  }

  @Test
  void aChangeOfMixIsWarnedOfAndLikeWithLikeUndoesIt() {
    Comparison blended = of(byBuild(), changeOfMix());
    assertThat(blended.clearChanges()).isNotEmpty();
    assertThat(blended.caveats().counts()).containsKey("different-modes");

    Comparison alike = of(byBuild().like("mode"), changeOfMix());
    assertThat(alike.changes()).isNotEmpty().allMatch(change -> change.a() == change.b());
    assertThat(alike.caveats().counts()).doesNotContainKey("different-modes");

    assertThat(groups(byBuild().where("mode", "DUEL"), changeOfMix()))
        .extracting(Group::matches)
        .containsExactly(27L, 3L);
  }

  @Test
  void aFewMatchesShowNothingHoweverStark() {
    Report all = tagged("1", "", 10);
    Report none = tagged("2", "", 0);
    Comparison comparison = of(byBuild(), List.of(all, all, all, none, none, none));
    assertThat(comparison.clearChanges()).isEmpty();
    assertThat(comparison.caveats().counts()).containsKey("too-few-matches");
  }

  @Test
  void aBoundBreaksOnlyIfTheIntervalIsClearOfIt() {
    // In build 2 the rifle has 26% of kills, give or take 7.
    Comparer comparer =
        byBuild()
            .atMost("weapons.kill_share", 0.4)
            .atMost("weapons.Rifle.kill_share", 0.25)
            .atLeast("weapons.rifle.kill_share", 0.35);
    assertThat(of(comparer, changeOfMix()).bounds())
        .extracting(bound -> bound.subject().row(), bound -> bound.limit(), bound -> bound.status())
        .containsExactly(
            tuple("smg", 0.4, BoundStatus.BROKEN),
            tuple("rifle", 0.35, BoundStatus.BROKEN),
            tuple("rifle", 0.25, BoundStatus.UNCLEAR),
            tuple("rifle", 0.4, BoundStatus.KEPT));
    assertThatThrownBy(() -> of(byBuild().atMost("weapons.kill_share", 40), changeOfMix()))
        .hasMessageContaining("40%");
    assertThatThrownBy(() -> of(byBuild().atMost("weapons.share", 0.4), changeOfMix()))
        .hasMessageContaining("weapons.kill_share");
  }

  @Test
  void oneTeamsFiguresLeaveOutTheOthers() {
    assertThat(of(byBuild().team("Blue").only("players"), changeOfMix()).changes())
        .extracting(change -> change.subject().metric().key(), change -> change.b())
        .contains(tuple("deaths", 10.0), tuple("rows", 3.0))
        .noneMatch(figure -> figure.toList().contains("kills"));
  }

  @Test
  void aMapIsClearOnlyWhereKillsLeftAndCame() {
    Comparer comparer = Comparer.between(POSTGAME, "a", "b");
    Report west = match("", 5, 20);
    Report east = match("", 5, 80);
    for (int i = 0; i < 12; i++) {
      comparer.addToA(west);
      comparer.addToB(east);
    }
    MapChange kills = comparer.finish().maps().get(0);
    int columns = kills.heatmap().columns();
    float[] after = kills.heatmap().sum(layer -> layer.slice() == 1);
    assertThat(kills.clearCells())
        .anyMatch(cell -> after[cell] > 0)
        .anyMatch(cell -> after[cell] == 0)
        .allSatisfy(
            cell -> {
              double x = (cell % columns + 0.5) * 100 / columns;
              double y = (cell / columns + 0.5) * 50 / kills.heatmap().rows();
              assertThat(Math.hypot(x - (after[cell] > 0 ? 80 : 20), y - 10)).isLessThan(9);
            });
  }
}
