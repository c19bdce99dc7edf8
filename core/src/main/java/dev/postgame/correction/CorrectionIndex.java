package dev.postgame.correction;

import dev.postgame.correction.Correction.Key;
import dev.postgame.correction.Correction.Subject;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Finds corrections by id, and remembers which were ever found. Of two that clash, the later
 * counts.
 */
final class CorrectionIndex {
  private record Id(Subject subject, String id) {}

  private final Map<Id, Map<Key, Correction>> byId = new LinkedHashMap<>();
  private final Map<Id, Correction> byOtherId = new LinkedHashMap<>();
  private final Set<Key> keysInUse = EnumSet.noneOf(Key.class);
  private final Set<Id> met = new HashSet<>();

  /** For those who wrote a name where an id belongs. */
  private final Map<Id, String> idsByName = new HashMap<>();

  CorrectionIndex(List<Correction> corrections) {
    for (Correction each : corrections) {
      byId.computeIfAbsent(new Id(each.subject(), each.id()), unused -> new EnumMap<>(Key.class))
          .put(each.key(), each);
      keysInUse.add(each.key());
      if (each.key() == Key.ALSO) {
        byOtherId.put(new Id(each.subject(), each.value()), each);
      }
    }
  }

  /**
   * Returns the ids by which a match may be named, the vaguest first: with no start, its day, or
   * its instant.
   */
  static List<String> idsOf(Report report) {
    Instant start = report.startedAt();
    return start == null
        ? List.of(report.id())
        : List.of(
            report.id(),
            report.id() + "@" + start.atOffset(ZoneOffset.UTC).toLocalDate(),
            report.id() + "@" + start.truncatedTo(ChronoUnit.SECONDS));
  }

  /**
   * Returns what is said of whoever has these ids, of which a later one overrides an earlier. Its
   * {@link Key#ALSO} has the id that they count under.
   */
  Map<Key, Correction> find(Subject subject, List<String> ids) {
    Map<Key, Correction> found = new EnumMap<>(Key.class);
    for (String text : ids) {
      Id id = new Id(subject, text);
      Correction merger = byOtherId.get(id);
      if (merger != null) {
        met.add(id);
        take(new Id(subject, merger.id()), found);
      }
      take(id, found);
      if (merger != null) {
        found.put(Key.ALSO, merger);
      }
    }
    return found;
  }

  Set<Key> keysInUse() {
    return keysInUse;
  }

  void noteName(Subject subject, String name, String id) {
    Id named = new Id(subject, name);
    if (byId.containsKey(named) || byOtherId.containsKey(named)) {
      idsByName.put(named, id);
    }
  }

  /** Tells of each id that nothing had. */
  void forEachUnknown(BiConsumer<Correction, String> message) {
    byId.forEach((id, said) -> tellIfUnknown(id, said.values().iterator().next(), message));
    byOtherId.forEach((id, merger) -> tellIfUnknown(id, merger, message));
  }

  private void take(Id id, Map<Key, Correction> found) {
    Map<Key, Correction> said = byId.get(id);
    if (said != null) {
      met.add(id);
      found.putAll(said);
    }
  }

  private void tellIfUnknown(Id id, Correction source, BiConsumer<Correction, String> message) {
    if (!met.contains(id)) {
      String meant = idsByName.get(id);
      message.accept(
          source,
          "no "
              + Correction.word(id.subject)
              + " has the id "
              + Problem.quote(id.id)
              + (meant == null ? "" : "; that is the name of " + Problem.quote(meant)));
    }
  }
}
