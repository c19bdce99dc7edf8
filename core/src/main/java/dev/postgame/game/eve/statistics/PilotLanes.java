package dev.postgame.game.eve.statistics;

import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.model.Fight;
import dev.postgame.game.eve.model.FightWindow;
import dev.postgame.model.Span;
import dev.postgame.report.EvenSample;
import dev.postgame.report.VisualsBuilder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Each pilot's lane on the timeline, with marks for tackle, jams, bursts, reloads and orders. */
final class PilotLanes {
  private static final int MOST_MARKS = 6000;

  /** The client logs an order or a refusal again on every key press. */
  private static final int REPEAT_SECONDS = 5;

  private record Mark(Combatant pilot, String kind, @Nullable String text) {}

  private final FightWindow window;
  private final VisualsBuilder visuals;
  private final Map<Mark, Long> lastMarked = new HashMap<>();
  private final EvenSample<Span> marks = new EvenSample<>(MOST_MARKS);

  private PilotLanes(FightWindow window, VisualsBuilder visuals) {
    this.window = window;
    this.visuals = visuals;
  }

  static void draw(Fight fight, LogCoverage coverage, VisualsBuilder visuals) {
    PilotLanes lanes = new PilotLanes(fight.window(), visuals);
    fight.pilots().forEach(pilot -> lanes.draw(pilot, fight.deathOf(pilot), coverage));
    fight.events().forEach(lanes::mark);
    lanes.marks.items().forEach(visuals::add);
    if (lanes.marks.dropped() > 0) {
      visuals.note("The timeline has an even sample of its marks, to keep the report small.");
    }
  }

  private void draw(Combatant pilot, @Nullable Death death, LogCoverage coverage) {
    long end = death == null ? window.end() : death.second();
    long logged = window.start();
    if (pilot.isListener()) {
      logged = coverage.stopsEarly(pilot) ? Math.min(end, pilot.lastLogged()) : end;
      span(pilot, "Logged", Span.Tone.ACTIVE, window.start(), logged, null);
    }
    if (logged < end) {
      span(pilot, "No log", Span.Tone.ABSENT, logged, end, null);
    }
    coverage
        .idle(pilot)
        .forEach(
            stretch -> span(pilot, "Idle", Span.Tone.HINDERED, stretch.from(), stretch.to(), null));
    if (death != null) {
      span(pilot, "Dead (inferred)", Span.Tone.ABSENT, end, window.end(), death.basis().text);
      span(pilot, "Death (inferred)", Span.Tone.HINDERED, end, end, death.basis().text);
    }
  }

  private void mark(CombatEvent event) {
    String module = event.weapon();
    switch (event.kind()) {
      case SCRAMBLE -> markBoth(event, "Tackles", "Scrambled");
      case DISRUPT -> markBoth(event, "Tackles", "Disrupted");
      case JAM, BURST_JAM -> markBoth(event, "Jams", "Jammed");
      case COMMAND_BURST ->
          mark(
              event,
              new Mark(
                  event.source(),
                  "Command burst",
                  event.amount() == CombatEvent.NONE
                      ? module
                      : module + ", reaching " + event.amount()),
              Span.Tone.NOTABLE);
      case DRONE_ORDER ->
          mark(event, new Mark(event.source(), "Drone order", null), Span.Tone.NOTABLE);
      case RELOAD -> mark(event, new Mark(event.source(), "Reload", module), Span.Tone.HINDERED);
      case NO_CHARGES ->
          mark(event, new Mark(event.source(), "Out of charges", module), Span.Tone.HINDERED);
      case LOW_CAPACITOR ->
          mark(event, new Mark(event.source(), "Low capacitor", module), Span.Tone.HINDERED);
      case OUT_OF_RANGE ->
          mark(event, new Mark(event.source(), "Out of range", module), Span.Tone.HINDERED);
      case LOCK_LOST ->
          mark(event, new Mark(event.source(), "Lock lost", null), Span.Tone.HINDERED);
      default -> {}
    }
  }

  private void markBoth(CombatEvent event, String done, String suffered) {
    mark(event, new Mark(event.source(), done, describe(event.target())), Span.Tone.NOTABLE);
    mark(
        event,
        new Mark(event.target(), suffered, "by " + describe(event.source())),
        Span.Tone.HINDERED);
  }

  private void mark(CombatEvent event, Mark mark, Span.Tone tone) {
    Long last = lastMarked.get(mark);
    if (!mark.pilot().isPilot() || (last != null && event.second() - last < REPEAT_SECONDS)) {
      return;
    }
    lastMarked.put(mark, event.second());
    long t = window.ms(event.second());
    marks.add(new Span(mark.pilot().name(), mark.kind(), tone, t, t, mark.text()));
  }

  /**
   * What seems to be an NPC may be a pilot whose label was misread, and would not be anonymized.
   */
  private static String describe(Combatant combatant) {
    return combatant.role() == Combatant.Role.THING ? "an NPC or object" : combatant.name();
  }

  private void span(
      Combatant pilot, String kind, Span.Tone tone, long from, long to, @Nullable String text) {
    visuals.add(new Span(pilot.name(), kind, tone, window.ms(from), window.ms(to), text));
  }
}
