package dev.postgame.game.eve.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.CreditLedger;
import dev.postgame.analysis.RecapRecorder;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.model.Fight;
import dev.postgame.model.Column;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds a fight to the match as events, and credits each to its pilots. */
final class FightEvents {
  private final Fight fight;
  private final OpenMatch match;
  private final CreditLedger ledger;
  private final Map<CombatKind, Integer> kinds = new EnumMap<>(CombatKind.class);
  private final IdentityHashMap<Column, BitSet> seen = new IdentityHashMap<>();
  private final BitSet spawned = new BitSet();

  private FightEvents(Fight fight, OpenMatch match) {
    this.fight = fight;
    this.match = match;
    this.ledger = new CreditLedger(match);
  }

  static FightEvents add(Fight fight, OpenMatch match) {
    FightEvents writer = new FightEvents(fight, match);
    writer.declare();
    writer.recapDeaths();
    Deque<Death> deaths = new ArrayDeque<>(fight.deaths());
    for (CombatEvent event : fight.events()) {
      while (!deaths.isEmpty() && deaths.getFirst().second() < event.second()) {
        writer.add(deaths.removeFirst());
      }
      writer.add(event);
    }
    deaths.forEach(writer::add);
    writer.ledger.addEvidence(match.report());
    return writer;
  }

  /** Without the pilot's own log, a figure that no other log has a line for is unknown. */
  @Nullable Long total(Combatant pilot, Column column) {
    return pilot.isListener() || seen(column).get(pilot.number())
        ? (long) ledger.total(pilot.number(), column)
        : null;
  }

  private void declare() {
    for (CombatKind kind : CombatKind.values()) {
      kinds.put(kind, match.kinds().declare(kind.eventType));
    }

    for (Combatant pilot : fight.pilots()) {
      int team =
          pilot.side() == null
              ? Roster.NONE
              : match.roster().addTeam(pilot.side().id, pilot.side().title);
      match.roster().addPlayer(pilot.name(), pilot.name(), team, Double.NaN);
    }
    // They join the roster so that events can name them, though they get no row.
    fight
        .others()
        .forEach(
            other -> match.roster().addPlayer(other.name(), other.name(), Roster.NONE, Double.NaN));
  }

  private void recapDeaths() {
    if (fight.deaths().isEmpty()) {
      return;
    }
    RecapRecorder recaps =
        match.listen(
            new RecapRecorder(
                match,
                Death.RECAP_SECONDS * 1000L,
                kind ->
                    kind != EventKinds.SPAWN
                        && !match.kinds().name(kind).equals(CombatKind.MISS.eventType)));
    match.listen(
        new MatchListener() {
          @Override
          public boolean wants(int kind) {
            return kind == EventKinds.KILL;
          }

          @Override
          public void on(EventBatch events, int i) {
            recaps.add(
                events.time(i),
                events.target(i),
                "The 20 s before " + match.roster().name(events.target(i)) + " died (inferred)");
          }
        });
  }

  private void add(CombatEvent event) {
    appear(event.source(), event);
    appear(event.target(), event);
    EventBatch added =
        begin(event.second(), requireNonNull(kinds.get(event.kind())), event.file(), event.line())
            .by(event.source().number())
            .with(event.weapon());
    if (event.amount() != CombatEvent.NONE) {
      added.of(event.amount());
    }
    if (event.quality() != CombatEvent.NONE) {
      added.put("quality", CombatEvent.QUALITIES.get(event.quality()));
    }
    if (event.kind().isRepair()) {
      added.put("layer", event.kind().name().toLowerCase(Locale.ROOT));
    }
    if (event.kind().isCombat()) {
      credit(
          event,
          added.on(event.target().number()).flagged(event.guessed() ? EventBatch.INFERRED : 0));
    }
  }

  private void add(Death death) {
    EventBatch added =
        begin(death.second(), EventKinds.KILL, death.file(), death.line())
            .on(death.victim().number())
            .flagged(EventBatch.INFERRED)
            .put("basis", death.basis().text);
    credit(death.victim(), EveColumns.DEATHS, 1, added);
  }

  private void appear(Combatant combatant, CombatEvent event) {
    if (combatant.isPilot() && !spawned.get(combatant.number())) {
      spawned.set(combatant.number());
      begin(event.second(), EventKinds.SPAWN, event.file(), event.line())
          .by(combatant.number())
          .flagged(EventBatch.INFERRED);
    }
  }

  private EventBatch begin(long second, int kind, String file, long line) {
    return match.add(fight.window().ms(second), kind, match.file(file), line);
  }

  private void credit(CombatEvent event, EventBatch added) {
    switch (event.kind()) {
      case DAMAGE -> {
        credit(event, EveColumns.DAMAGE_DONE, EveColumns.DAMAGE_TAKEN, event.amount(), added);
        credit(event, EveColumns.HITS, EveColumns.HITS_TAKEN, 1, added);
      }
      case MISS -> credit(event.source(), EveColumns.MISSES, 1, added);
      case ARMOR, SHIELD, HULL -> {
        credit(event, EveColumns.REPAIR_DONE, EveColumns.REPAIR_TAKEN, event.amount(), added);
        credit(event.source(), EveColumns.REPAIR_CYCLES, 1, added);
        if (event.amount() == 0) {
          credit(event.source(), EveColumns.WASTED_CYCLES, 1, added);
        }
      }
      case CAPACITOR ->
          credit(
              event,
              EveColumns.CAPACITOR_GIVEN,
              EveColumns.CAPACITOR_RECEIVED,
              event.amount(),
              added);
      case NEUT ->
          credit(event, EveColumns.NEUT_DONE, EveColumns.NEUT_TAKEN, event.amount(), added);
      case NOS -> credit(event, EveColumns.NOS_DONE, EveColumns.NOS_TAKEN, event.amount(), added);
      case SCRAMBLE, DISRUPT ->
          credit(event, EveColumns.TACKLE_DONE, EveColumns.TACKLE_TAKEN, 1, added);
      case JAM, BURST_JAM -> credit(event, EveColumns.JAMS_DONE, EveColumns.JAMS_TAKEN, 1, added);
      default -> {}
    }
  }

  private void credit(CombatEvent event, Column done, Column taken, int amount, EventBatch added) {
    credit(event.source(), done, amount, added);
    credit(event.target(), taken, amount, added);
  }

  private void credit(Combatant combatant, Column column, int amount, EventBatch added) {
    if (combatant.isPilot()) {
      if (!combatant.isListener()) {
        seen(column).set(combatant.number());
      }
      ledger.credit(combatant.number(), column, amount, added, added.size() - 1);
    }
  }

  private BitSet seen(Column column) {
    return seen.computeIfAbsent(column, unused -> new BitSet());
  }
}
