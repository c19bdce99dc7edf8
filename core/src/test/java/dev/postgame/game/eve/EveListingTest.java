package dev.postgame.game.eve;

import static dev.postgame.game.eve.Practice.ALPHA;
import static dev.postgame.game.eve.Practice.BRAVO;
import static dev.postgame.game.eve.Practice.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.LogInput;
import dev.postgame.MatchResult;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.model.Report;
import dev.postgame.spi.MatchIdentity;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EveListingTest {
  @Test
  void aListingHasTheSameMatchesAsAnAnalysis() {
    Path example = Corpus.project("examples/eve");
    assertThat(list(example))
        .extracting(match -> outline(match.report()))
        .hasSize(3)
        .isEqualTo(
            Results.analyze(example).reports().stream().map(EveListingTest::outline).toList());
  }

  @Test
  void aFightIsKnownAgainAfterALogGrowsAndALateOneBeginsItEarlier(@TempDir Path folder)
      throws IOException {
    Log log = new Log(ALPHA).hit(10, ALPHA, ONE, 1);
    log.writeTo(folder);
    Set<String> anchors = list(folder).get(0).identity().anchors();
    log.hit(20, ALPHA, ONE, 1).hit(900, ALPHA, ONE, 1).writeTo(folder);
    new Log(BRAVO).hit(0, BRAVO, ONE, 1).writeTo(folder);
    List<MatchResult> later = list(folder);
    assertThat(anchors).isNotEmpty().isSubsetOf(later.get(0).identity().anchors());
    // The day's next fight shares only the day, and is told apart by its time.
    assertThat(later.get(1).identity().anchors())
        .filteredOn(anchors::contains)
        .isNotEmpty()
        .allMatch(anchor -> anchor.startsWith("day "));
    assertThat(later.get(1).identity().proof()).isEqualTo(MatchIdentity.Proof.OVERLAP);
  }

  private static List<Object> outline(Report report) {
    return List.of(
        report.id(), report.durationMs(), report.files(), report.details().subList(0, 3));
  }

  private static List<MatchResult> list(Path path) {
    List<MatchResult> matches = new ArrayList<>();
    Postgame.create()
        .withListingOnly()
        .read(List.of(LogInput.of(path)), matches::add, new Progress());
    return matches;
  }
}
