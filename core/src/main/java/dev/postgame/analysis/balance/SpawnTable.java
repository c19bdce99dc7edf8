package dev.postgame.analysis.balance;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.maps.PlaceClusters;
import dev.postgame.model.Arena;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.report.ReportBuilder;
import dev.postgame.table.RowTotal;
import dev.postgame.timeline.PlayerStates;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the table of the places where players spawn, and how safe each is. */
public final class SpawnTable implements MatchListener {
  private static final long EARLY_MS = 5000;

  private static final Column X = position("x", "X");
  private static final Column Y = position("y", "Y");
  private static final Column SPAWNS = Column.of("spawns", "Spawns", Type.COUNT, "Spawns there.");
  private static final Column CONTACTS =
      Column.of("contacts", "Contacts", Type.COUNT, "Spawns that were followed by contact.")
          .secondary();
  private static final Column ALL_TIME =
      Column.of(
              "total_time_to_contact_ms",
              "Time to contact, in all",
              Type.DURATION,
              "The sum over those spawns.")
          .secondary();
  private static final Column TIME_TO_CONTACT =
      Column.of(
              "time_to_contact_ms",
              "Time to first contact",
              Type.DURATION,
              "The mean time from a spawn to the first hit or kill with an opponent, either way.")
          .ratio(ALL_TIME, CONTACTS);
  private static final Column EARLY_DEATHS =
      Column.of("early_deaths", "Early deaths", Type.COUNT, "Deaths within 5 s of a spawn.")
          .secondary();
  private static final Column EARLY_DEATH_RATE =
      Column.of(
              "early_death_rate",
              "Deaths within 5 s",
              Type.SHARE,
              "The share of spawns that a death followed within 5 s.")
          .ratio(EARLY_DEATHS, SPAWNS);

  public static final Table TABLE =
      Table.of(
          "spawns",
          "Spawns",
          "Spawns that lie close together are one place.",
          List.of(
              X, Y, SPAWNS, TIME_TO_CONTACT, EARLY_DEATH_RATE, CONTACTS, ALL_TIME, EARLY_DEATHS));

  private static final class Counts {
    final PlaceClusters.Place place;
    long spawns;
    long contacts;
    long contactMs;
    long earlyDeaths;

    Counts(PlaceClusters.Place place) {
      this.place = place;
    }
  }

  private static final class Life {
    @Nullable Counts from;
    long began;
    boolean hadContact;
  }

  private final PlayerStates states;
  private final @Nullable PlaceClusters clusters;
  private final List<Counts> places = new ArrayList<>();
  private final PerPlayer<Life> lives = new PerPlayer<>(player -> new Life());
  private boolean anyDeath;

  /** Without an arena, the table has no rows. */
  public SpawnTable(PlayerStates states, @Nullable Arena arena) {
    this.states = states;
    this.clusters = arena == null ? null : new PlaceClusters(arena);
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.SPAWN || kind == EventKinds.HIT || kind == EventKinds.KILL;
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.kind(i) == EventKinds.SPAWN) {
      spawn(events, i);
      return;
    }
    int target = events.target(i);
    if (states.areOpponents(events.actor(i), target)) {
      contact(lives.get(events.actor(i)), events.time(i));
      contact(lives.get(target), events.time(i));
    }
    if (events.kind(i) == EventKinds.KILL && target != Roster.NONE) {
      Life life = lives.get(target);
      if (life.from != null && events.time(i) - life.began <= EARLY_MS) {
        life.from.earlyDeaths++;
      }
      life.from = null;
      anyDeath = true;
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    report.table(TABLE.withRows(places.stream().map(this::row).toList()));
  }

  private void spawn(EventBatch events, int i) {
    Life life = lives.get(events.actor(i));
    life.from = null;
    life.began = events.time(i);
    life.hadContact = false;
    if (clusters != null && !Double.isNaN(events.x(i)) && !events.is(i, EventBatch.INFERRED)) {
      PlaceClusters.Place place = clusters.add(events.x(i), events.y(i), 1);
      if (place.number() == places.size()) {
        places.add(new Counts(place));
      }
      life.from = places.get(place.number());
      life.from.spawns++;
    }
  }

  private static void contact(Life life, long now) {
    if (life.from != null && !life.hadContact) {
      life.hadContact = true;
      life.from.contacts++;
      life.from.contactMs += now - life.began;
    }
  }

  private Row row(Counts counts) {
    return RowTotal.withRatios(
            TABLE.columns(),
            Row.builder()
                .set(X, counts.place.x())
                .set(Y, counts.place.y())
                .set(SPAWNS, counts.spawns)
                .set(CONTACTS, counts.contacts)
                .set(ALL_TIME, counts.contactMs)
                .set(EARLY_DEATHS, anyDeath ? Long.valueOf(counts.earlyDeaths) : null))
        .build();
  }

  private static Column position(String key, String label) {
    return Column.of(key, label, Type.AMOUNT, "The mean of the spawns there.")
        .totalled(Total.Simple.NONE);
  }
}
