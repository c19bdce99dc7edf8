package dev.postgame.game.eve.statistics;

import dev.postgame.engine.VisualsBuilder;
import dev.postgame.game.eve.assemble.DraftCombatant;
import dev.postgame.game.eve.assemble.DraftEvent;
import dev.postgame.game.eve.assemble.FightAssembler;
import dev.postgame.game.eve.find.FoundFight;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.model.Span;
import dev.postgame.model.Times;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Each pilot's lane on the timeline, with marks for tackle, jams, bursts, reloads and orders. */
final class PilotLanes {
  private static final int MOST_MARKS = 6000;

  /** The client logs an order or a refusal again on every key press. */
  private static final int REPEAT_SECONDS = 5;

  private record Mark(DraftCombatant pilot, String kind, @Nullable String text) {}

  private final FoundFight bout;
  private final VisualsBuilder visuals;
  private final Map<Mark, Long> lastMarked = new HashMap<>();
  private int marks;

  private PilotLanes(FoundFight bout, VisualsBuilder visuals) {
    this.bout = bout;
    this.visuals = visuals;
  }

  static void draw(FightAssembler battle, LogCoverage attendance, VisualsBuilder visuals) {
    PilotLanes lanes = new PilotLanes(battle.bout(), visuals);
    battle.pilots().forEach(pilot -> lanes.draw(pilot, battle.deathOf(pilot), attendance));
    battle.acts().forEach(lanes::mark);
  }

  private void draw(DraftCombatant pilot, @Nullable Death death, LogCoverage attendance) {
    long end = death == null ? bout.end : death.second();
    long logged = bout.start;
    if (pilot.isListener()) {
      logged = attendance.stopsEarly(pilot) ? Math.min(end, pilot.lastLogged()) : end;
      span(pilot, "Logged", Span.Tone.ACTIVE, bout.start, logged, null);
    }
    if (logged < end) {
      span(pilot, "No log", Span.Tone.ABSENT, logged, end, null);
    }
    attendance
        .idle(pilot)
        .forEach(
            stretch -> span(pilot, "Idle", Span.Tone.HINDERED, stretch.from(), stretch.to(), null));
    if (death != null) {
      span(pilot, "Dead (inferred)", Span.Tone.ABSENT, end, bout.end, death.basis().text);
      span(pilot, "Death (inferred)", Span.Tone.HINDERED, end, end, death.basis().text);
    }
  }

  private void mark(DraftEvent act) {
    String module = act.message.weapon();
    switch (act.action) {
      case SCRAMBLE -> markBoth(act, "Tackles", "Scrambled");
      case DISRUPT -> markBoth(act, "Tackles", "Disrupted");
      case JAM, BURST_JAM -> markBoth(act, "Jams", "Jammed");
      case COMMAND_BURST ->
          mark(
              act,
              new Mark(
                  act.source,
                  "Command burst",
                  act.amount == LogMessage.NONE ? module : module + ", reaching " + act.amount),
              Span.Tone.NOTABLE);
      case DRONE_ORDER -> mark(act, new Mark(act.source, "Drone order", null), Span.Tone.NOTABLE);
      case RELOAD -> mark(act, new Mark(act.source, "Reload", module), Span.Tone.HINDERED);
      case NO_CHARGES ->
          mark(act, new Mark(act.source, "Out of charges", module), Span.Tone.HINDERED);
      case LOW_CAPACITOR ->
          mark(act, new Mark(act.source, "Low capacitor", module), Span.Tone.HINDERED);
      case OUT_OF_RANGE ->
          mark(act, new Mark(act.source, "Out of range", module), Span.Tone.HINDERED);
      case LOCK_LOST -> mark(act, new Mark(act.source, "Lock lost", null), Span.Tone.HINDERED);
      default -> {}
    }
  }

  private void markBoth(DraftEvent act, String done, String suffered) {
    mark(act, new Mark(act.source, done, describe(act.target)), Span.Tone.NOTABLE);
    mark(act, new Mark(act.target, suffered, "by " + describe(act.source)), Span.Tone.HINDERED);
  }

  private void mark(DraftEvent act, Mark mark, Span.Tone tone) {
    Long last = lastMarked.get(mark);
    if (!mark.pilot().isPilot() || (last != null && act.second - last < REPEAT_SECONDS)) {
      return;
    }
    lastMarked.put(mark, act.second);
    if (++marks <= MOST_MARKS) {
      span(mark.pilot(), mark.kind(), tone, act.second, act.second, mark.text());
    } else if (marks == MOST_MARKS + 1) {
      visuals.note(
          "Marks on the timeline stop at "
              + Times.clock(bout.ms(act.second))
              + ", to keep the report small.");
    }
  }

  /**
   * What seems to be an NPC may be a pilot whose label was misread, and would not be anonymized.
   */
  private static String describe(DraftCombatant party) {
    return party.role == DraftCombatant.Role.THING ? "an NPC or object" : party.name;
  }

  private void span(
      DraftCombatant pilot,
      String kind,
      Span.Tone tone,
      long from,
      long to,
      @Nullable String text) {
    visuals.add(new Span(pilot.name, kind, tone, bout.ms(from), bout.ms(to), text));
  }
}
