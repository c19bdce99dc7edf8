package dev.postgame.game.robocup.read.referee;

import dev.postgame.game.robocup.model.referee.GameState;
import dev.postgame.game.robocup.model.referee.RefereeAction;
import dev.postgame.game.robocup.model.referee.RefereeStep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The steps of a YAML log as it is read, with undo applied. */
final class UndoHistory {
  private final List<RefereeStep> steps = new ArrayList<>();
  private final List<RefereeStep> undone = new ArrayList<>();
  private GameState state = GameState.BEFORE_PLAY;
  private int statesToUndo;
  private boolean awaitsState;

  /**
   * Later releases keep stopping and resuming play out of the history. No log names its release, so
   * this is learnt from the states that undo restores.
   */
  private boolean undoesStops = true;

  void act(long t, long line, boolean byUser, RefereeAction action) {
    settle();
    steps.add(new RefereeStep(t, line, byUser, action, state, state));
    awaitsState = true;
  }

  /** The undo takes effect with the next state, which shows how far back it went. */
  void undo(int states) {
    settle();
    statesToUndo = states;
    awaitsState = false;
  }

  void enter(GameState next) {
    if (statesToUndo > 0) {
      boolean withStops = restores(kept(true), next);
      boolean withoutStops =
          next.stopped() == state.stopped()
              && (restores(kept(false), next.withStopped(true))
                  || restores(kept(false), next.withStopped(false)));
      undoesStops = withStops == withoutStops ? undoesStops : withStops;
      cut(next);
    } else if (awaitsState) {
      steps.set(steps.size() - 1, steps.get(steps.size() - 1).leadingTo(next));
    }
    awaitsState = false;
    state = next;
  }

  GameState state() {
    return state;
  }

  List<RefereeStep> steps() {
    settle();
    return steps;
  }

  List<RefereeStep> undone() {
    settle();
    return undone.stream().sorted(Comparator.comparingLong(RefereeStep::line)).toList();
  }

  /** Applies an undo whose state was lost. */
  private void settle() {
    if (statesToUndo > 0) {
      int kept = kept(undoesStops);
      GameState restored = kept == 0 ? GameState.BEFORE_PLAY : steps.get(kept - 1).after();
      state = undoesStops ? restored : restored.withStopped(state.stopped());
      cut(state);
    }
  }

  /** Returns how many steps the undo leaves. Those of timers and the network go with the user's. */
  private int kept(boolean stopsCount) {
    int kept = steps.size();
    for (int left = statesToUndo; left > 0 && kept > 0; ) {
      RefereeStep step = steps.get(--kept);
      left -= step.byUser() && (stopsCount || !step.action().is(RefereeAction.STOP_PLAY)) ? 1 : 0;
    }
    return kept;
  }

  private boolean restores(int kept, GameState restored) {
    return kept < steps.size() && steps.get(kept).before().looksLike(restored);
  }

  private void cut(GameState restored) {
    List<RefereeStep> last = steps.subList(kept(undoesStops), steps.size());
    List<RefereeStep> stops = new ArrayList<>();
    for (RefereeStep step : last) {
      if (!undoesStops && step.action().is(RefereeAction.STOP_PLAY)) {
        stops.add(step.within(restored));
      } else if (step.byUser()) {
        undone.add(step);
      }
    }
    last.clear();
    steps.addAll(stops);
    statesToUndo = 0;
  }
}
