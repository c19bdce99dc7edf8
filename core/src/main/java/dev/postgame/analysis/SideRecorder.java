package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.model.Annotations;
import dev.postgame.timeline.PlayerStates;
import java.util.HashMap;
import java.util.Map;

/** Notes when each team takes a side, from the {@code side} of a spawn or of an {@code x-side}. */
public final class SideRecorder implements MatchListener {
  private static final int MOST_CHANGES = 2000;

  private final OpenMatch match;
  private final PlayerStates states;
  private final Map<Integer, String> sides = new HashMap<>();
  private int changes;

  public SideRecorder(OpenMatch match, PlayerStates states) {
    this.match = match;
    this.states = states;
  }

  @Override
  public Phase phase() {
    return Phase.AFTER_STATE;
  }

  @Override
  public boolean wants(int kind) {
    return match.settings().wantsVisuals()
        && (kind == EventKinds.SPAWN || match.kinds().name(kind).equals("x-side"));
  }

  @Override
  public void on(EventBatch events, int i) {
    if (!(events.attribute(i, "side") instanceof String side)) {
      return;
    }
    boolean ofPlayer = events.team(i) == Roster.NONE && events.actor(i) != Roster.NONE;
    int team = ofPlayer ? states.of(events.actor(i)).team() : events.team(i);
    if (team == Roster.NONE || side.equals(sides.put(team, side))) {
      return;
    }
    if (++changes <= MOST_CHANGES) {
      match
          .report()
          .visuals()
          .add(new Annotations.Side(events.time(i), match.roster().teamId(team), side));
    } else {
      match
          .report()
          .visuals()
          .note("Heatmaps by side know only the first " + MOST_CHANGES + " changes of side.");
    }
  }
}
