package dev.postgame.engine;

import dev.postgame.spi.PlanContext;

/** What a built-in game may use while it plans. */
public interface EngineContext extends PlanContext {
  @Override
  RunSettings settings();

  Workers workers();
}
