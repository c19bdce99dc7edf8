package dev.postgame.anonymize;

import java.util.Map;

/** A receiver of matches that stores their reports, which may be anonymized only later. */
public interface FormerNamesKeeper {
  /** Takes the ids of players by the names that they gave up during a match. */
  void keepFormerNames(Map<String, String> idsByName);
}
