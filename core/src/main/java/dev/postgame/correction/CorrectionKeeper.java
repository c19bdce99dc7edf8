package dev.postgame.correction;

import dev.postgame.engine.MatchTimes;
import java.util.List;

/**
 * A receiver of matches that stores corrections beside them, and so is handed the reports as
 * logged.
 */
public interface CorrectionKeeper {
  /** Takes the files that the run found, before any match. */
  void keepCorrections(List<CorrectionFile> files);

  /** Returns the starts and ends of matches that were set by hand, which the run is to follow. */
  List<MatchTimes> matchTimes();
}
