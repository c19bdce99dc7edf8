package dev.postgame.run;

import dev.postgame.engine.Game;
import dev.postgame.engine.Settings;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to run.
 *
 * @param game the game to read everything as, or null to recognise it
 * @param matchIds the matches wanted; empty for all
 * @param timelines whether to store each match's events
 */
public record RunRequest(
    Settings settings,
    @Nullable Game game,
    Set<String> matchIds,
    int threads,
    boolean anonymize,
    boolean timelines) {}
