package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Span;
import dev.postgame.report.EvenSample;
import dev.postgame.report.ReportBuilder;
import org.jspecify.annotations.Nullable;

/** Draws each player's lane: alive from a spawn, dead from a kill. */
public final class LifeSpans implements MatchListener {
  private static final int SPANS = 10_000;

  private static final class Lane {
    Span.@Nullable Tone tone;
    long since;
  }

  private final OpenMatch match;
  private final PerPlayer<Lane> lanes = new PerPlayer<>(player -> new Lane());
  private final EvenSample<Span> spans = new EvenSample<>(SPANS);

  public LifeSpans(OpenMatch match) {
    this.match = match;
  }

  @Override
  public boolean wants(int kind) {
    return match.settings().wantsVisuals()
        && (kind == EventKinds.SPAWN
            || kind == EventKinds.KILL
            || kind == EventKinds.LEAVE
            || kind == EventKinds.ROUND_START);
  }

  @Override
  public void on(EventBatch events, int i) {
    long time = events.time(i);
    switch (events.kind(i)) {
      case EventKinds.SPAWN -> turn(events.actor(i), time, Span.Tone.ACTIVE);
      case EventKinds.KILL -> turn(events.target(i), time, Span.Tone.ABSENT);
      case EventKinds.LEAVE -> turn(events.actor(i), time, null);
      default -> closeAll(time);
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    closeAll(endMs);
    spans.items().forEach(report.visuals()::add);
    if (spans.dropped() > 0) {
      report
          .visuals()
          .note("The players' lanes show an even sample of their lives, to keep the report small.");
    }
  }

  private void closeAll(long time) {
    for (int player = 0; player < lanes.made().size(); player++) {
      turn(player, time, null);
    }
  }

  private void turn(int player, long time, Span.@Nullable Tone tone) {
    if (player == Roster.NONE) {
      return;
    }
    Lane lane = lanes.get(player);
    if (lane.tone != null && time > lane.since) {
      String kind = lane.tone == Span.Tone.ACTIVE ? "Alive" : "Dead";
      spans.add(new Span(match.roster().id(player), kind, lane.tone, lane.since, time, null));
    }
    lane.tone = tone;
    lane.since = time;
  }
}
