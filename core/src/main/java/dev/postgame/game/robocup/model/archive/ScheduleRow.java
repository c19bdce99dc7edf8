package dev.postgame.game.robocup.model.archive;

import dev.postgame.input.InputFile;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code matches.csv}.
 *
 * @param teams both, as they are spelt
 * @param score both teams' goals, or empty
 */
public record ScheduleRow(
    InputFile file,
    long line,
    @Nullable LocalDate date,
    @Nullable LocalTime time,
    List<String> teams,
    List<Integer> score,
    @Nullable String referees,
    @Nullable String field,
    @Nullable String division) {}
