package dev.postgame.game.eve.statistics;

import dev.postgame.analysis.SwingColumns;
import dev.postgame.model.Column;
import dev.postgame.model.Total;
import dev.postgame.spi.Columns;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of the players and teams tables. */
final class EveColumns {
  static final Column SHIP =
      Column.of(
          "ship",
          "Ship",
          Column.Type.TEXT,
          "The hull, as other pilots' logs show it. A log never names its own.");
  static final Column LISTENER =
      Column.of("listener", "Has log", Column.Type.FLAG, "Whether this pilot's log was given.")
          .secondary();
  static final Column PARTIAL =
      Column.of(
          "partial",
          "Partial",
          Column.Type.FLAG,
          "The pilot's log is missing or covers only part of the match, so the figures are only what the logs saw.");
  static final Column DEATHS =
      count(
          "deaths",
          "Died",
          "Ships lost. Inferred, as logs do not state deaths; unknown where they cannot tell.");
  static final Column DAMAGE_DONE =
      count(
          "damage_done",
          "Damage",
          "Hit points of damage dealt, by ship, drones and breacher pods.");
  static final Column DAMAGE_TAKEN = count("damage_taken", "Taken", "Hit points of damage taken.");
  static final Column REPAIR_DONE =
      count("repair_done", "Repairs", "Shield, armor and hull restored to others.");
  static final Column REPAIR_TAKEN =
      count(
          "repair_taken",
          "Repaired",
          "Shield, armor and hull restored by others. A ship's own repairs are never logged.");
  static final Column HITS =
      more("hits", "Hits", "Hits dealt. A group of guns is one hit a volley.");
  static final Column MISSES = more("misses", "Misses", "Shots that missed completely.");
  static final Column HITS_TAKEN = more("hits_taken", "Hits taken", "Hits taken.");
  static final Column NEUT_DONE =
      energy("neut_done", "Neutralized", "Others' capacitor neutralized.");
  static final Column NEUT_TAKEN =
      energy("neut_taken", "Lost to neuts", "Own capacitor lost to neutralizers.");
  static final Column NOS_DONE =
      energy("nos_done", "Drained", "Capacitor drained from others by nosferatu.");
  static final Column NOS_TAKEN =
      energy("nos_taken", "Lost to nos", "Own capacitor lost to nosferatus.");
  static final Column CAPACITOR_GIVEN =
      energy("capacitor_given", "Cap given", "Capacitor transmitted to others.");
  static final Column CAPACITOR_RECEIVED =
      energy("capacitor_received", "Cap received", "Capacitor transmitted by others.");
  static final Column TACKLE_DONE =
      more("tackle_done", "Tackles", "Warp scramble and disruption attempts made.");
  static final Column TACKLE_TAKEN =
      more("tackle_taken", "Tackled", "Warp scramble and disruption attempts suffered.");
  static final Column JAMS_DONE = more("jams_done", "Jams", "Jams and burst jams landed.");
  static final Column JAMS_TAKEN = more("jams_taken", "Jammed", "Jams and burst jams suffered.");
  static final Column REPAIR_CYCLES =
      more("repair_cycles", "Repair cycles", "Remote repair cycles landed.");
  static final Column WASTED_CYCLES =
      more("wasted_cycles", "Wasted cycles", "Remote repair cycles that restored nothing.");
  static final Column FOCUS =
      Column.of(
              "focus",
              "Focus",
              Column.Type.SHARE,
              "The share of damage to the other side that went on the main target of each 10 s. When that dies, the next one counts.")
          .secondary();
  static final Column SWITCH_DELAY =
      median(
          "switch_delay_ms",
          "Switch delay",
          "The median time from the side's first shot at a new main target to this pilot's.");
  static final Column RESPONSE =
      median(
          "response_ms",
          "Repair response",
          "The median time from a friend's first damage to the first repair landed on them.");
  static final Column IDLE =
      Column.of(
              "idle_ms",
              "Idle",
              Column.Type.DURATION,
              "Time in stretches of over 20 s with no shot, repair, drain, tackle or jam, while alive and logging.")
          .secondary();
  static final Column SCORE = count("score", "Kills", "Ships that the other side lost. Inferred.");
  static final Column PILOTS = count("pilots", "Pilots", "Pilots whom the logs show on this side.");
  static final Column LISTENERS = count("listeners", "Logs", "Those whose log was given.");

  /** Those that are sums of events. */
  static final List<Column> SUMS =
      List.of(
          DAMAGE_DONE,
          DAMAGE_TAKEN,
          REPAIR_DONE,
          REPAIR_TAKEN,
          DEATHS,
          HITS,
          MISSES,
          HITS_TAKEN,
          NEUT_DONE,
          NEUT_TAKEN,
          NOS_DONE,
          NOS_TAKEN,
          CAPACITOR_GIVEN,
          CAPACITOR_RECEIVED,
          TACKLE_DONE,
          TACKLE_TAKEN,
          JAMS_DONE,
          JAMS_TAKEN,
          REPAIR_CYCLES,
          WASTED_CYCLES);

  static final List<Column> PLAYERS =
      around(
          List.of(Columns.ID, Columns.NAME, Columns.TEAM, SHIP, LISTENER, PARTIAL),
          List.of(FOCUS, SWITCH_DELAY, RESPONSE, IDLE, SwingColumns.SWING));
  static final List<Column> TEAMS =
      around(
          List.of(Columns.ID, Columns.NAME, SCORE, PILOTS, LISTENERS, PARTIAL.secondary()),
          List.of(FOCUS, SWITCH_DELAY, RESPONSE));

  /** When a table's row happened. */
  static final Column TIME = Column.of("t", "Time", Column.Type.TIME, "When it happened.");

  private EveColumns() {}

  /** Returns the middle of some times, or null if there are none. */
  static @Nullable Long median(List<Long> values) {
    List<Long> sorted = values.stream().sorted().toList();
    return sorted.isEmpty()
        ? null
        : (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  private static Column median(String key, String label, String definition) {
    return Column.of(key, label, Column.Type.DURATION, definition)
        .totalled(Total.Simple.NONE)
        .secondary();
  }

  static Column count(String key, String label, String definition) {
    return Column.of(key, label, Column.Type.COUNT, definition);
  }

  private static Column more(String key, String label, String definition) {
    return count(key, label, definition).secondary();
  }

  private static Column energy(String key, String label, String definition) {
    return more(key, label, definition).in("GJ");
  }

  private static List<Column> around(List<Column> before, List<Column> after) {
    return Stream.of(before, SUMS, after).flatMap(List::stream).toList();
  }
}
