package dev.postgame.spark.logs;

import dev.postgame.MatchReceiver;
import dev.postgame.MatchResult;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.correction.CorrectionFile;
import dev.postgame.report.Locations;
import dev.postgame.spark.store.Store;
import dev.postgame.spi.Game;
import dev.postgame.spi.Game.Scope;
import dev.postgame.spi.LogFile;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/**
 * Finds out how far the matches of some files may reach, by a run that ends once it knows their
 * games.
 */
final class ScopeSurvey implements MatchReceiver {
  private final Map<String, Scope> byLocation = new HashMap<>();
  private Scope current = Scope.PATH;

  private ScopeSurvey() {}

  /**
   * Returns the scope by location: for an archive, the widest within. A file of no game has none.
   */
  static Map<String, Scope> of(List<ListedFile> files, Postgame postgame, Store store)
      throws IOException {
    ScopeSurvey survey = new ScopeSurvey();
    // A mistake in the corrections would end the run too early.
    List<ListedFile> logs =
        files.stream().filter(file -> !CorrectionFile.isNamedAsUsual(file.name())).toList();
    try (LocalCopies heads = LocalCopies.ofHeads(store, logs)) {
      postgame.read(heads.inputs(), survey, new Progress());
    }
    return survey.byLocation;
  }

  @Override
  public void beginGame(Game game) {
    current = game.scope();
  }

  @Override
  public boolean wants(List<LogFile> files) {
    for (LogFile file : files) {
      Locations.withFoldersAbove(file.location())
          .forEach(
              location ->
                  byLocation.merge(location, current, BinaryOperator.maxBy(Scope::compareTo)));
    }
    return false;
  }

  @Override
  public void accept(MatchResult match) {
    throw new IllegalStateException("no file was wanted");
  }
}
