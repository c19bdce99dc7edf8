package dev.postgame.game.robocup.read.referee;

import dev.postgame.game.robocup.model.referee.GameSetup;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.RefereeStep;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.input.LineReader;
import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import dev.postgame.spi.ProblemLog;
import java.io.EOFException;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the text log of the older controller, which has a line an event and no states. */
final class TextLogReader {
  private static final Pattern LINE =
      Pattern.compile("(\\d{4})\\.(\\d\\d?)\\.(\\d\\d?)-(\\d\\d?)\\.(\\d\\d)\\.(\\d\\d): ?(.*)");
  private static final Pattern TEAM = Pattern.compile("(.*) \\((\\p{Alpha}+)\\)");
  private static final Pattern UNDO = Pattern.compile("Undo (\\d{1,6}) States? to (.*)");
  private static final Pattern NO_STEP =
      Pattern.compile("(Message Budget Exceeded|Coach Message|Testmode|Shutdown GameController).*");
  private static final Pattern HEADS_PAIR =
      Pattern.compile(
          "(Goal for|Timeout|Dropped Ball|Referee Timeout|End of|Global Game Stuck|Penalty Kick for|Player Pushing).*");

  /** A line without its time stamp. */
  record Line(long t, long number, String text) {}

  private final InputFile file;
  private final ProblemLog problems;
  private final Map<String, String> settings = new HashMap<>();

  /** What an undo counts: the teams' line at the bottom, then a line or a pair of lines each. */
  private final List<List<Line>> stack = new ArrayList<>();

  private final List<Line> undone = new ArrayList<>();
  private final List<Long> actionTimes = new ArrayList<>();
  private final Map<String, Long> skipped = new HashMap<>();
  private @Nullable LocalDateTime opened;
  private long t;
  private long read;

  private TextLogReader(InputFile file, ProblemLog problems) {
    this.file = file;
    this.problems = problems;
  }

  static boolean recognises(FileHead head) {
    String text = head.text().stripLeading();
    return LINE.matcher(text).lookingAt()
        && (text.contains(": League = ") || text.contains(" vs "));
  }

  static RefereeLog read(InputFile file, ProblemLog problems) throws IOException {
    TextLogReader log = new TextLogReader(file, problems);
    try (LineReader lines = file.lines()) {
      while (lines.next()) {
        if (!lines.text().isBlank()) {
          log.take(lines.text().strip(), lines.number());
        }
      }
    } catch (EOFException e) {
      problems.warning(file.name(), 0, "cut-off", "the file is cut off; all that it has is used");
    }
    return log.finish();
  }

  private void take(String raw, long number) {
    read++;
    Matcher parts = LINE.matcher(raw);
    LocalDateTime time = parts.matches() ? time(parts) : null;
    opened = opened == null ? time : opened;
    if (time == null || Duration.between(opened, time).toMillis() > Limits.MATCH_MS) {
      skipped.merge("malformed", 1L, Long::sum);
      problems.warning(
          file.name(),
          number,
          "malformed",
          "the line is skipped, because it does not begin with a possible time: "
              + Problem.quote(raw));
      return;
    }
    t = Math.max(t, Duration.between(opened, time).toMillis());
    Line line = new Line(t, number, parts.group(7));
    Matcher undo = UNDO.matcher(line.text());
    if (stack.isEmpty()) {
      open(line);
    } else if (undo.matches()) {
      undo(Integer.parseInt(undo.group(1)), undo.group(2), number);
    } else if (!NO_STEP.matcher(line.text()).matches()) {
      push(line);
    }
  }

  private static @Nullable LocalDateTime time(Matcher line) {
    int[] n =
        IntStream.rangeClosed(1, 6).map(group -> Integer.parseInt(line.group(group))).toArray();
    try {
      // Hours run from 1 to 24, and 24 is the first hour of the day that is written.
      return LocalDateTime.of(n[0], n[1], n[2], n[3] == 24 ? 0 : n[3], n[4], n[5]);
    } catch (DateTimeException e) {
      return null;
    }
  }

  private void open(Line line) {
    String[] setting = line.text().split(" = ", 2);
    if (setting.length == 2) {
      settings.put(setting[0], setting[1]);
    } else if (line.text().contains(" vs ")) {
      stack.add(List.of(line));
    }
  }

  private void push(Line line) {
    actionTimes.add(line.t() * 1_000_000);
    List<Line> top = stack.get(stack.size() - 1);
    Line head = top.get(0);
    boolean pairs =
        stack.size() > 1
            && top.size() == 1
            && HEADS_PAIR.matcher(head.text()).matches()
            && line.t() - head.t() <= 1000
            && (head.text().startsWith("Player Pushing")
                ? line.text().contains(" Kick for ")
                : TextLogInterpreter.isState(line.text()));
    if (pairs) {
      stack.set(stack.size() - 1, List.of(head, line));
    } else {
      stack.add(List.of(line));
    }
  }

  /** An undo names the step that it goes back to, which checks our count. */
  private void undo(int states, String target, long number) {
    int counted = Math.max(0, stack.size() - 1 - states);
    int top =
        IntStream.of(counted, counted - 1, counted + 1)
            .filter(i -> i >= 0 && i < stack.size() && stack.get(i).get(0).text().equals(target))
            .findFirst()
            .orElse(-1);
    if (top < 0) {
      problems.warning(
          file.name(),
          number,
          "malformed",
          "the undo should lead back to "
              + Problem.quote(target)
              + " and does not, so a line may be missing; its count is followed");
    }
    List<List<Line>> removed = stack.subList((top < 0 ? counted : top) + 1, stack.size());
    removed.forEach(step -> undone.add(step.get(0)));
    removed.clear();
  }

  private RefereeLog finish() {
    if (stack.isEmpty()) {
      throw new InputException(
          file.name(),
          0,
          "bad-header",
          "no line names the two teams: the controller was closed before a game began, or the file is cut off");
    }
    Line teams = stack.get(0).get(0);
    String[] names = teams.text().split(" vs ", 2);
    Matcher home = TEAM.matcher(names[0]);
    Matcher away = TEAM.matcher(names[1]);
    boolean coloured = home.matches() && away.matches();
    if (!coloured) {
      problems.note(
          file.name(),
          teams.number(),
          "inferred",
          "the log gives no colours, so the first team is taken to be Blue and the second Red");
    }
    TextLogInterpreter game =
        new TextLogInterpreter(
            coloured ? home.group(2) : "Blue",
            coloured ? away.group(2) : "Red",
            "true".equals(settings.get("Auto color change")),
            new ControllerVocabulary(file.name(), problems));
    List<RefereeStep> steps = stack.stream().skip(1).flatMap(List::stream).map(game::play).toList();
    List<RefereeStep> takenBack =
        undone.stream().sorted(Comparator.comparingLong(Line::number)).map(game::describe).toList();
    String league = settings.get("League");
    GameSetup setup =
        new GameSetup(
            league != null && league.startsWith("HL") ? GameSetup.League.HL : GameSetup.League.SPL,
            league,
            null,
            null,
            null,
            opened,
            new GameSetup.LoggedTeam(null, coloured ? home.group(1) : names[0]),
            new GameSetup.LoggedTeam(null, coloured ? away.group(1) : names[1]),
            Map.of());
    RefereeLog log =
        new RefereeLog(
            file,
            setup,
            steps,
            takenBack,
            List.of(),
            actionTimes,
            null,
            t,
            opened == null ? 0 : opened.toEpochSecond(ZoneOffset.UTC),
            false,
            read,
            skipped);
    if (!log.isFinished()) {
      problems.note(
          file.name(),
          0,
          "no-end",
          "the game was not played to its end; the score is the last one shown");
    }
    return log;
  }
}
