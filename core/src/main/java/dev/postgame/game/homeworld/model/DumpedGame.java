package dev.postgame.game.homeworld.model;

import dev.postgame.model.Problems;
import dev.postgame.spi.MatchIdentity;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One game, as its dump tells it.
 *
 * @param fleets by player id, in order
 * @param identity rests on the rows' values, in any order, so a spreadsheet's copy is the same
 *     match
 */
public record DumpedGame(
    Map<Integer, Fleet> fleets,
    @Nullable Long durationMs,
    boolean costPerShip,
    long usedRows,
    Map<String, Long> skipped,
    Problems problems,
    MatchIdentity identity) {}
