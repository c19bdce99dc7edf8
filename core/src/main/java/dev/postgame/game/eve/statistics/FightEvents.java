package dev.postgame.game.eve.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.CreditLedger;
import dev.postgame.analysis.RecapRecorder;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Match;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.Roster;
import dev.postgame.game.eve.assemble.DeathInference;
import dev.postgame.game.eve.assemble.DraftCombatant;
import dev.postgame.game.eve.assemble.DraftEvent;
import dev.postgame.game.eve.assemble.FightAssembler;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.read.ClientLanguage;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.model.Column;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds a battle to the match as events, and credits each to its pilots. */
final class FightEvents {
  private final FightAssembler battle;
  private final Match match;
  private final CreditLedger ledger;
  private final Map<CombatKind, Integer> kinds = new EnumMap<>(CombatKind.class);
  private final Map<ScannedLog, Integer> files = new HashMap<>();
  private final IdentityHashMap<Column, BitSet> seen = new IdentityHashMap<>();
  private final BitSet spawned = new BitSet();

  private FightEvents(FightAssembler battle, Match match) {
    this.battle = battle;
    this.match = match;
    this.ledger = new CreditLedger(match);
  }

  static FightEvents add(FightAssembler battle, Match match) {
    FightEvents events = new FightEvents(battle, match);
    events.declare();
    events.recapDeaths();
    Deque<Death> deaths = new ArrayDeque<>(battle.deaths());
    for (DraftEvent act : battle.acts()) {
      while (!deaths.isEmpty() && deaths.getFirst().second() < act.second) {
        events.add(deaths.removeFirst());
      }
      events.add(act);
    }
    deaths.forEach(events::add);
    events.ledger.addEvidence(match.report());
    return events;
  }

  /** Without the pilot's own log, a figure that no other log has a line for is unknown. */
  @Nullable Long total(DraftCombatant pilot, Column column) {
    return pilot.isListener() || seen(column).get(pilot.number)
        ? (long) ledger.total(pilot.number, column)
        : null;
  }

  private void declare() {
    for (CombatKind action : CombatKind.values()) {
      kinds.put(action, match.kinds().declare(action.eventType));
    }
    battle.bout().logs.keySet().forEach(log -> files.put(log, match.file(log.source.name())));
    for (DraftCombatant pilot : battle.pilots()) {
      int team =
          pilot.side == null
              ? Roster.NONE
              : match.roster().addTeam(pilot.side.id, pilot.side.title);
      pilot.number = match.roster().addPlayer(pilot.name, pilot.name, team, Double.NaN);
    }
  }

  private void recapDeaths() {
    if (battle.deaths().isEmpty()) {
      return;
    }
    RecapRecorder recaps =
        match.listen(
            new RecapRecorder(
                match,
                DeathInference.RECAP_SECONDS * 1000L,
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

  private void add(DraftEvent act) {
    appear(act.source, act);
    appear(act.target, act);
    EventBatch event =
        begin(act.second, requireNonNull(kinds.get(act.action)), act)
            .by(act.source.number)
            .with(act.message.weapon());
    if (act.amount != LogMessage.NONE) {
      event.of(act.amount);
    }
    if (act.message.quality() != LogMessage.NONE) {
      event.put("quality", ClientLanguage.ENGLISH.words().qualities().get(act.message.quality()));
    }
    if (act.action.isRepair()) {
      event.put("layer", act.action.name().toLowerCase(Locale.ROOT));
    }
    if (act.action.isCombat()) {
      credit(act, event.on(act.target.number).flagged(act.guessed ? EventBatch.INFERRED : 0));
    }
  }

  private void add(Death death) {
    EventBatch event =
        begin(death.second(), EventKinds.KILL, death.evidence())
            .on(death.victim().number)
            .flagged(EventBatch.INFERRED)
            .put("basis", death.basis().text);
    credit(death.victim(), EveColumns.DEATHS, 1, event);
  }

  /** NPCs join the roster so that events can name them, though they get no row. */
  private void appear(DraftCombatant party, DraftEvent act) {
    if (party.number == Roster.NONE) {
      party.number = match.roster().addPlayer(party.name, party.name, Roster.NONE, Double.NaN);
    } else if (party.isPilot() && !spawned.get(party.number)) {
      spawned.set(party.number);
      begin(act.second, EventKinds.SPAWN, act).by(party.number).flagged(EventBatch.INFERRED);
    }
  }

  private EventBatch begin(long second, int kind, DraftEvent origin) {
    return match.add(
        battle.bout().ms(second), kind, requireNonNull(files.get(origin.log)), origin.line);
  }

  private void credit(DraftEvent act, EventBatch event) {
    switch (act.action) {
      case DAMAGE -> {
        credit(act, EveColumns.DAMAGE_DONE, EveColumns.DAMAGE_TAKEN, act.amount, event);
        credit(act, EveColumns.HITS, EveColumns.HITS_TAKEN, 1, event);
      }
      case MISS -> credit(act.source, EveColumns.MISSES, 1, event);
      case ARMOR, SHIELD, HULL -> {
        credit(act, EveColumns.REPAIR_DONE, EveColumns.REPAIR_TAKEN, act.amount, event);
        credit(act.source, EveColumns.REPAIR_CYCLES, 1, event);
        if (act.amount == 0) {
          credit(act.source, EveColumns.WASTED_CYCLES, 1, event);
        }
      }
      case CAPACITOR ->
          credit(act, EveColumns.CAPACITOR_GIVEN, EveColumns.CAPACITOR_RECEIVED, act.amount, event);
      case NEUT -> credit(act, EveColumns.NEUT_DONE, EveColumns.NEUT_TAKEN, act.amount, event);
      case NOS -> credit(act, EveColumns.NOS_DONE, EveColumns.NOS_TAKEN, act.amount, event);
      case SCRAMBLE, DISRUPT ->
          credit(act, EveColumns.TACKLE_DONE, EveColumns.TACKLE_TAKEN, 1, event);
      case JAM, BURST_JAM -> credit(act, EveColumns.JAMS_DONE, EveColumns.JAMS_TAKEN, 1, event);
      default -> {}
    }
  }

  private void credit(DraftEvent act, Column done, Column taken, int amount, EventBatch event) {
    credit(act.source, done, amount, event);
    credit(act.target, taken, amount, event);
  }

  private void credit(DraftCombatant party, Column column, int amount, EventBatch event) {
    if (party.isPilot()) {
      if (!party.isListener()) {
        seen(column).set(party.number);
      }
      ledger.credit(party.number, column, amount, event, event.size() - 1);
    }
  }

  private BitSet seen(Column column) {
    return seen.computeIfAbsent(column, unused -> new BitSet());
  }
}
