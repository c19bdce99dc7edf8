package dev.postgame.library.importing;

import dev.postgame.model.Report;

/** Is told how an import goes. */
public interface ImportObserver {
  void read(Report report);

  /** The match was left out, because the library has a fuller version of it. */
  default void passedOver(Report report) {}
}
