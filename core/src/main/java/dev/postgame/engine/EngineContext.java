package dev.postgame.engine;

import dev.postgame.spi.PlanContext;
import java.util.List;

/** What a built-in game may use while it plans. */
public interface EngineContext extends PlanContext {
  @Override
  RunSettings settings();

  JobThreads workers();

  /** Returns this game's matches whose times a person has set. They may be of other logs. */
  List<MatchTimes> matchTimes();
}
