package dev.postgame.game.eve;

import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.Ledger;
import dev.postgame.analysis.Recaps;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Kinds;
import dev.postgame.engine.Listener;
import dev.postgame.engine.Match;
import dev.postgame.engine.Roster;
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
final class Events {
  private final Battle battle;
  private final Match match;
  private final Ledger ledger;
  private final Map<Action, Integer> kinds = new EnumMap<>(Action.class);
  private final Map<GameLog, Integer> files = new HashMap<>();
  private final IdentityHashMap<Column, BitSet> seen = new IdentityHashMap<>();
  private final BitSet spawned = new BitSet();

  private Events(Battle battle, Match match) {
    this.battle = battle;
    this.match = match;
    this.ledger = new Ledger(match);
  }

  static Events add(Battle battle, Match match) {
    Events events = new Events(battle, match);
    events.declare();
    events.recapDeaths();
    Deque<Death> deaths = new ArrayDeque<>(battle.deaths());
    for (Act act : battle.acts()) {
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
  @Nullable Long total(Party pilot, Column column) {
    return pilot.isListener() || seen(column).get(pilot.number)
        ? (long) ledger.total(pilot.number, column)
        : null;
  }

  private void declare() {
    for (Action action : Action.values()) {
      kinds.put(action, match.kinds().declare(action.eventType));
    }
    battle.bout().logs.keySet().forEach(log -> files.put(log, match.file(log.source.name())));
    for (Party pilot : battle.pilots()) {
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
    Recaps recaps =
        match.listen(
            new Recaps(
                match,
                Deaths.RECAP_SECONDS * 1000L,
                kind ->
                    kind != Kinds.SPAWN
                        && !match.kinds().name(kind).equals(Action.MISS.eventType)));
    match.listen(
        new Listener() {
          @Override
          public boolean wants(int kind) {
            return kind == Kinds.KILL;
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

  private void add(Act act) {
    appear(act.source, act);
    appear(act.target, act);
    EventBatch event =
        begin(act.second, requireNonNull(kinds.get(act.action)), act)
            .by(act.source.number)
            .with(act.message.weapon());
    if (act.amount != Message.NONE) {
      event.of(act.amount);
    }
    if (act.message.quality() != Message.NONE) {
      event.put("quality", Language.ENGLISH.words().qualities().get(act.message.quality()));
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
        begin(death.second(), Kinds.KILL, death.evidence())
            .on(death.victim().number)
            .flagged(EventBatch.INFERRED)
            .put("basis", death.basis().text);
    credit(death.victim(), Stats.DEATHS, 1, event);
  }

  /** NPCs join the roster so that events can name them, though they get no row. */
  private void appear(Party party, Act act) {
    if (party.number == Roster.NONE) {
      party.number = match.roster().addPlayer(party.name, party.name, Roster.NONE, Double.NaN);
    } else if (party.isPilot() && !spawned.get(party.number)) {
      spawned.set(party.number);
      begin(act.second, Kinds.SPAWN, act).by(party.number).flagged(EventBatch.INFERRED);
    }
  }

  private EventBatch begin(long second, int kind, Act origin) {
    return match.add(
        battle.bout().ms(second), kind, requireNonNull(files.get(origin.log)), origin.line);
  }

  private void credit(Act act, EventBatch event) {
    switch (act.action) {
      case DAMAGE -> {
        credit(act, Stats.DAMAGE_DONE, Stats.DAMAGE_TAKEN, act.amount, event);
        credit(act, Stats.HITS, Stats.HITS_TAKEN, 1, event);
      }
      case MISS -> credit(act.source, Stats.MISSES, 1, event);
      case ARMOR, SHIELD, HULL -> {
        credit(act, Stats.REPAIR_DONE, Stats.REPAIR_TAKEN, act.amount, event);
        credit(act.source, Stats.REPAIR_CYCLES, 1, event);
        if (act.amount == 0) {
          credit(act.source, Stats.WASTED_CYCLES, 1, event);
        }
      }
      case CAPACITOR ->
          credit(act, Stats.CAPACITOR_GIVEN, Stats.CAPACITOR_RECEIVED, act.amount, event);
      case NEUT -> credit(act, Stats.NEUT_DONE, Stats.NEUT_TAKEN, act.amount, event);
      case NOS -> credit(act, Stats.NOS_DONE, Stats.NOS_TAKEN, act.amount, event);
      case SCRAMBLE, DISRUPT -> credit(act, Stats.TACKLE_DONE, Stats.TACKLE_TAKEN, 1, event);
      case JAM, BURST_JAM -> credit(act, Stats.JAMS_DONE, Stats.JAMS_TAKEN, 1, event);
      default -> {}
    }
  }

  private void credit(Act act, Column done, Column taken, int amount, EventBatch event) {
    credit(act.source, done, amount, event);
    credit(act.target, taken, amount, event);
  }

  private void credit(Party party, Column column, int amount, EventBatch event) {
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
