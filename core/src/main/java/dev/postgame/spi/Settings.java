package dev.postgame.spi;

import dev.postgame.model.Visuals;
import java.util.Optional;

/** What the user asked for. */
public interface Settings {
  /** Returns a flag's value, if it was given. */
  <T> Optional<T> get(Setting<T> setting);

  /**
   * Returns whether reports get their {@link Visuals}. If not, the work of making charts can be
   * spared.
   */
  boolean wantsVisuals();
}
