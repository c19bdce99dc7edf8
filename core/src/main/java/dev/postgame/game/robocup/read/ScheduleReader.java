package dev.postgame.game.robocup.read;

import dev.postgame.engine.TeamAliases;
import dev.postgame.game.robocup.model.archive.ScheduleRow;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads an event's {@code matches.csv}, which is typed by hand and may have been through a
 * spreadsheet.
 */
public final class ScheduleReader {
  private static final int LONGEST_CELL = 200;
  private static final List<String> USUAL_HEADER =
      List.of("date", "time", "team1", "team2", "score", "referees", "field", "division");
  private static final Set<String> NOT_PLAYED =
      Set.of("", "tbd", "tba", "na", "none", "null", "cancelled", "canceled");

  private final InputFile file;
  private final List<LocalDate> eventDays;
  private final ProblemLog problems;
  private final List<ScheduleRow> listings = new ArrayList<>();
  private List<String> header = List.of();
  private boolean hasOtherHeader;
  private @Nullable LocalDate lastDate;

  private ScheduleReader(InputFile file, List<LocalDate> eventDays, ProblemLog problems) {
    this.file = file;
    this.eventDays = eventDays;
    this.problems = problems;
  }

  public static boolean recognises(FileHead head) {
    return head.text()
        .lines()
        .limit(20)
        .map(TeamAliases::squash)
        .anyMatch(
            line -> line.contains("team1") && line.contains("team2") && line.contains("date"));
  }

  /** The days on which the event is known to have been held settle a date such as 03/04/2030. */
  public static List<ScheduleRow> read(
      InputFile file, List<LocalDate> eventDays, ProblemLog problems) {
    ScheduleReader schedule = new ScheduleReader(file, eventDays, problems);
    try (LogFile.Rows sheet = file.rows()) {
      while (sheet.next()) {
        schedule.take(sheet.number(), rejoined(sheet.cells(), sheet.separator()));
      }
      if (schedule.header.isEmpty()) {
        problems.warning(
            file.name(),
            0,
            "bad-header",
            "no row has the headings team1 and team2, so there is no schedule; the usual ones are "
                + String.join(",", USUAL_HEADER));
      }
    } catch (IOException e) {
      problems.add(IoFailures.unreadable(file.name(), e));
    } catch (InputException e) {
      problems.add(e.problem(file.name(), 0));
    }
    return schedule.listings;
  }

  /** Referees stand in square brackets, where people type commas without quoting them. */
  private static List<String> rejoined(List<String> cells, char separator) {
    int open =
        IntStream.range(0, cells.size())
            .filter(i -> cells.get(i).startsWith("["))
            .findFirst()
            .orElse(cells.size());
    int close =
        IntStream.range(open, cells.size())
            .filter(i -> cells.get(i).endsWith("]"))
            .findFirst()
            .orElse(open);
    if (close == open) {
      return cells;
    }
    List<String> joined = new ArrayList<>(cells.subList(0, open));
    joined.add(String.join(separator + " ", cells.subList(open, close + 1)));
    joined.addAll(cells.subList(close + 1, cells.size()));
    return joined;
  }

  private void take(long line, List<String> cells) {
    List<String> headings = cells.stream().map(ScheduleReader::heading).toList();
    if (headings.contains("team1") && headings.contains("team2")) {
      header = headings;
      return;
    }
    hasOtherHeader |= headings.contains("date") && headings.size() > 2;
    if (header.isEmpty()
        && !hasOtherHeader
        && cells.size() >= 4
        && cells.get(0).length() < LONGEST_CELL
        && !ScheduleCells.dates(cells.get(0)).isEmpty()) {
      header = USUAL_HEADER;
      problems.note(
          file.name(),
          line,
          "inferred",
          "there is no header, so the columns are taken to be " + String.join(",", USUAL_HEADER));
    }
    if (header.isEmpty() || cells.get(0).startsWith("#")) {
      return;
    }
    if (cells.size() == 1) {
      problems.note(
          file.name(),
          line,
          "passed-over",
          "passed over: " + Problem.quote(cells.get(0)) + " is no game");
    } else if (cell(cells, "team1").isEmpty() || cell(cells, "team2").isEmpty()) {
      problems.warning(
          file.name(), line, "malformed", "the row is skipped, because it does not name two teams");
    } else {
      lastDate = date(cell(cells, "date"), line);
      listings.add(
          new ScheduleRow(
              file,
              line,
              lastDate,
              time(cell(cells, "time"), line),
              List.of(cell(cells, "team1"), cell(cells, "team2")),
              score(cell(cells, "score"), line),
              orNull(cell(cells, "referees").replaceAll("^\\[(REF\\b:?)?|]$", "")),
              orNull(cell(cells, "field").replaceFirst("(?i)^field[-_ ]*", "")),
              orNull(cell(cells, "division"))));
    }
  }

  private static String heading(String cell) {
    String word = TeamAliases.squash(cell);
    return switch (word) {
      case "home", "hometeam", "teama" -> "team1";
      case "away", "awayteam", "teamb" -> "team2";
      case "day", "datum" -> "date";
      case "start", "kickoff", "uhrzeit" -> "time";
      case "result", "ergebnis" -> "score";
      case "referee", "ref", "refs" -> "referees";
      case "pitch" -> "field";
      default -> word;
    };
  }

  private String cell(List<String> cells, String heading) {
    int column = header.indexOf(heading);
    String cell = column < 0 || column >= cells.size() ? "" : cells.get(column);
    // A spreadsheet is told to keep a score as text by writing it as '1:3 or as ="1:3".
    return cell.substring(0, Math.min(cell.length(), LONGEST_CELL)).replaceAll("^'|^=\"?|\"$", "");
  }

  /** A blank date is that of the row above, as under a merged cell. */
  private @Nullable LocalDate date(String cell, long line) {
    List<LocalDate> readings = ScheduleCells.dates(cell);
    List<LocalDate> likely =
        readings.size() < 2 ? readings : readings.stream().filter(this::isDuringEvent).toList();
    if (cell.isEmpty() || likely.size() == 1) {
      return cell.isEmpty() ? lastDate : likely.get(0);
    }
    unread(
        line,
        "date",
        cell,
        readings.size() < 2
            ? "write it as 2030-05-31"
            : "it may be "
                + readings.get(0)
                + " or "
                + readings.get(1)
                + "; write it in that form");
    return null;
  }

  private boolean isDuringEvent(LocalDate date) {
    return Stream.concat(eventDays.stream(), Stream.ofNullable(lastDate))
        .anyMatch(day -> Math.abs(day.toEpochDay() - date.toEpochDay()) <= 10);
  }

  private @Nullable LocalTime time(String cell, long line) {
    LocalTime time = ScheduleCells.time(cell);
    if (time == null && !NOT_PLAYED.contains(TeamAliases.squash(cell))) {
      unread(line, "time", cell, "write it as 14:30");
    }
    return time;
  }

  private List<Integer> score(String cell, long line) {
    List<Integer> score = ScheduleCells.score(cell);
    if (score.isEmpty() && !NOT_PLAYED.contains(TeamAliases.squash(cell))) {
      unread(
          line,
          "score",
          cell,
          "write it as 1:3, in a column formatted as text so that a spreadsheet does not make a date of it");
    }
    return score;
  }

  private void unread(long line, String what, String cell, String advice) {
    problems.warning(
        file.name(),
        line,
        "malformed",
        "the "
            + what
            + " "
            + Problem.quote(cell)
            + " cannot be read, and the game is listed without it: "
            + advice);
  }

  private static @Nullable String orNull(String text) {
    return text.isBlank() ? null : text.strip();
  }
}
