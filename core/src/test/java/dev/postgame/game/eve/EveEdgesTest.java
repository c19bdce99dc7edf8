package dev.postgame.game.eve;

import static dev.postgame.game.eve.Practice.ALPHA;
import static dev.postgame.game.eve.Practice.BRAVO;
import static dev.postgame.game.eve.Practice.CHARLIE;
import static dev.postgame.game.eve.Practice.ECHO;
import static dev.postgame.game.eve.Practice.ONE;
import static dev.postgame.game.eve.Results.analyze;
import static dev.postgame.game.eve.Results.figure;
import static dev.postgame.game.eve.Results.intervals;
import static dev.postgame.game.eve.Results.only;
import static dev.postgame.game.eve.Results.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Analysis;
import dev.postgame.Postgame;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What happens at the start or the end of a match, which here runs from 0 to 60, counts once. */
class EveEdgesTest {
  private final Path folder;

  EveEdgesTest(@TempDir Path folder) throws IOException {
    this.folder = folder;
    new Chat().say(0, "go").say(60, "gf").writeTo(folder);
  }

  @ParameterizedTest
  @CsvSource({"60,61", "62,60", "-1,0", "1,-1"})
  void anEventStampedOnBothSidesIsTheMatchsAndMakesNoFight(int given, int taken)
      throws IOException {
    new Log(CHARLIE).repair(given, CHARLIE, ALPHA, 96).writeTo(folder);
    new Log(ALPHA, Ship.Overview.HULL_ONLY).repair(taken, CHARLIE, ALPHA, 96).writeTo(folder);
    assertThat(figure(only(analyze(folder)), ALPHA, "repair_taken")).isEqualTo(96);
    assertThat(intervals(Postgame.create().withListingOnly().analyze(folder)))
        .containsExactly("match 0-60");
  }

  @Test
  void theFightBesideItKeepsWhatIsItsOwn() throws IOException {
    new Log(CHARLIE)
        .repair(59, CHARLIE, ALPHA, 96)
        .repair(60, CHARLIE, ALPHA, 96)
        .repair(63, CHARLIE, ALPHA, 96)
        .writeTo(folder);
    new Log(ALPHA)
        .repair(60, CHARLIE, ALPHA, 96)
        .repair(61, CHARLIE, ALPHA, 96)
        .repair(64, CHARLIE, ALPHA, 96)
        .writeTo(folder);
    assertThat(analyze(folder).reports())
        .extracting(report -> figure(report, ALPHA, "repair_taken"))
        .containsExactly(192.0, 96.0);
  }

  @Test
  void aLineThatOneLogRepeatsIsAnotherEvent() throws IOException {
    new Log(ALPHA).hit(60, ALPHA, ONE, 5).hit(61, ALPHA, ONE, 5).writeTo(folder);
    assertThat(intervals(analyze(folder))).containsExactly("match 0-60", "fight 61-61");
  }

  @Test
  void aScrambleThatSeveralStampLateCountsOnce() throws IOException {
    new Log(ALPHA).scramble(60, ECHO, ONE).writeTo(folder);
    new Log(BRAVO).scramble(61, ECHO, ONE).writeTo(folder);
    new Log(CHARLIE).scramble(62, ECHO, ONE).writeTo(folder);
    assertThat(figure(only(analyze(folder)), ECHO, "tackle_done")).isEqualTo(1);
  }

  @Test
  void ofTwoMatchesTheEarlierHasIt() throws IOException {
    new Chat().say(0, "go").say(60, "gf").say(61, "go").say(90, "gf").writeTo(folder);
    new Log(CHARLIE).repair(60, CHARLIE, ALPHA, 96).writeTo(folder);
    new Log(ALPHA).repair(61, CHARLIE, ALPHA, 96).writeTo(folder);
    assertThat(analyze(folder).reports())
        .extracting(report -> figure(report, ALPHA, "repair_taken"))
        .containsExactly(96.0, 0.0);
  }

  @Test
  void anExplosionJustAfterTheEndIsOneDeath() throws IOException {
    new Log(ALPHA)
        .hit(59, ALPHA, ONE, 5)
        .hit(61, ALPHA, ONE, 7)
        .notice(62, Log.GUN + " deactivates as it begins to explode.")
        .hit(70, BRAVO, ALPHA, 1)
        .writeTo(folder);
    Analysis analysis = analyze(folder);
    assertThat(analysis.reports())
        .extracting(report -> rows(report, "deaths").size())
        .containsExactly(1, 0);
  }
}
