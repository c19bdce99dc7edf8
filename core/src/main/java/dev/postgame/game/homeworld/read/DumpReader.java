package dev.postgame.game.homeworld.read;

import dev.postgame.game.homeworld.model.DumpedGame;
import dev.postgame.game.homeworld.model.Squadron;
import dev.postgame.game.homeworld.model.Upgrade;
import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import dev.postgame.spi.LogFile;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a file's games. The game writes one a file, but people paste several into one sheet. */
public final class DumpReader implements Closeable {

  private static final String DURATION_WORD = "combatDuration";
  private static final Pattern DURATION_LINE =
      Pattern.compile(
          "(?i)[\\s\\h\",;|]*+combatDuration(?:[\\s\\h\"]*+(?:[,;|]|$)|[\\s\\h\":=]++\\d)");
  private static final Pattern DURATION_CELL =
      Pattern.compile("(?i)combatDuration[\\s:=]*+(\\d.*)?");
  private static final Pattern FORMATTED_BIT = Pattern.compile("[01][.,]0+");
  private static final int OPENING_LINES = 20;
  static final int SQUADRON_CELLS = 6;
  private static final int UPGRADE_CELLS = 3;
  private static final int MOST_ENTRIES = 100_000;
  private static final int UNUSUAL_SECONDS = 20_000;
  private static final int UNUSUAL_COST = 100_000;

  private final String file;
  private final boolean costPerShip;
  private final LogFile.Rows sheet;
  private final DumpNumbers numbers;
  private final Set<String> saidOnce = new HashSet<>();

  /** Whether the sheet stands at the next game's first row. */
  private boolean atNextGame;

  private boolean ended;
  private DumpBuilder dump;
  private boolean hasDurationRow;
  private long line;

  public DumpReader(LogFile source, boolean costPerShip) throws IOException {
    this.file = source.name();
    this.costPerShip = costPerShip;
    this.dump = new DumpBuilder(costPerShip);
    this.sheet = source.rows();
    this.numbers = new DumpNumbers(source, sheet.separator(), this::noteDoubt);
  }

  /** Returns whether the text has the dump's first row at its top, or under a few title rows. */
  public static boolean beginsDump(String head) {
    return head.lines()
        .filter(text -> text.chars().anyMatch(Character::isLetterOrDigit))
        .limit(OPENING_LINES)
        .anyMatch(text -> DURATION_LINE.matcher(text).lookingAt());
  }

  /** Returns the next game, or null after the last. */
  public @Nullable DumpedGame next() throws IOException {
    if (ended) {
      return null;
    }
    dump = new DumpBuilder(costPerShip);
    hasDurationRow = false;
    for (boolean more = atNextGame || sheet.next(); more; more = sheet.next()) {
      List<String> cells = withoutMargin(sheet.cells());
      atNextGame = hasDurationRow && isDuration(cells);
      if (atNextGame) {
        return checked();
      }
      line = sheet.number();
      read(cells);
    }
    ended = true;
    return checked();
  }

  private DumpedGame checked() {
    if (!hasDurationRow && dump.usedRows() == 0) {
      throw new InputException(
          file,
          0,
          "unrecognised",
          "it has no combatDuration, squadron or upgrade row, so it is not a Homeworld 2 stat dump");
    }
    if (!hasDurationRow) {
      dump.problems()
          .warning(
              file,
              0,
              "no-duration",
              "there is no combatDuration row; the game's length and spending per minute are unknown");
    }
    if (dump.usedRows() == 0) {
      dump.problems()
          .warning(
              file,
              line,
              "no-fleets",
              "the game has no usable squadron or upgrade row; the file may be cut off");
    }
    return dump.build();
  }

  private void read(List<String> cells) throws IOException {
    try {
      if (isDuration(cells)) {
        readDuration(cells);
      } else if (isUpgrade(cells)) {
        requireCells(cells, UPGRADE_CELLS, "an upgrade row has 3: upgrade, player, name");
        dump.add(player(cells), Upgrade.of(name(cells)));
      } else if (isHeading(cells)) {
        dump.problems()
            .note(
                file,
                line,
                "heading",
                "passed over as a title or heading: " + Problem.quote(String.join(" ", cells)));
      } else {
        dump.add(squadron(cells));
      }
    } catch (BadRowException bad) {
      dump.problems().skip(file, line, "malformed", bad.getMessage() + "; the row was skipped");
    }
    if (dump.players() > Limits.PLAYERS) {
      throw InputException.limit(
          file, line, "the game has more than " + Limits.PLAYERS + " players");
    }
    if (dump.entries() > MOST_ENTRIES) {
      throw InputException.limit(
          file, line, "the game has more than " + MOST_ENTRIES + " ship types and upgrades");
    }
  }

  /** A table that was pasted in further right has empty cells on its left. */
  private static List<String> withoutMargin(List<String> cells) {
    return cells.get(0).isEmpty() ? cells.stream().dropWhile(String::isEmpty).toList() : cells;
  }

  private static boolean isDuration(List<String> cells) {
    return cells.get(0).length() >= DURATION_WORD.length()
        && DURATION_CELL.matcher(cells.get(0)).matches();
  }

  private static boolean isUpgrade(List<String> cells) {
    return cells.get(0).equalsIgnoreCase("upgrade");
  }

  /** A title stands above the game; names for the columns may also stand under its first row. */
  private boolean isHeading(List<String> cells) {
    if (dump.usedRows() > 0 || status(cells.get(0)) != null) {
      return false;
    }
    boolean columnNames =
        cells.size() >= SQUADRON_CELLS
            && cells.stream().flatMapToInt(String::chars).noneMatch(Character::isDigit);
    boolean squadronLike =
        cells.size() == SQUADRON_CELLS && cells.get(1).chars().allMatch(Character::isDigit);
    return columnNames || (!hasDurationRow && !squadronLike);
  }

  private void readDuration(List<String> cells) throws BadRowException, IOException {
    hasDurationRow = true;
    String inFirstCell = DURATION_CELL.matcher(cells.get(0)).replaceFirst("$1");
    List<String> row =
        Stream.concat(Stream.of(DURATION_WORD, inFirstCell), cells.stream().skip(1))
            .filter(cell -> !cell.isEmpty())
            .toList();
    requireCells(row, 2, "a combatDuration row has 2: the word, and the game's length in seconds");
    long ms =
        Math.round(
            numbers
                .amount("length in seconds", row.get(1), UNUSUAL_SECONDS)
                .movePointRight(3)
                .doubleValue());
    if (ms > Limits.MATCH_MS) {
      throw new BadRowException("length in seconds", row.get(1), "is more than a year");
    }
    dump.durationMs(ms);
  }

  private Squadron squadron(List<String> cells) throws BadRowException, IOException {
    requireCells(
        cells,
        SQUADRON_CELLS,
        "a squadron row has 6: status, player, ship, cost if alive, cost, squadron size");
    int player = player(cells);
    String ship = name(cells);
    BigDecimal costIfAlive = numbers.amount("cost if alive", cells.get(3), UNUSUAL_COST);
    BigDecimal cost = numbers.amount("cost", cells.get(4), UNUSUAL_COST);
    int size = DumpNumbers.whole("squadron size", cells.get(5));
    if (size < 0) {
      throw new BadRowException("squadron size", cells.get(5), "is below zero");
    }
    if (costIfAlive.compareTo(cost) > 0) {
      throw new BadRowException(
          "cost if alive", cells.get(3), "is more than the cost " + Problem.quote(cells.get(4)));
    }
    return new Squadron(player, ship, isAlive(cells, costIfAlive, cost), costIfAlive, cost, size);
  }

  private boolean isAlive(List<String> cells, BigDecimal costIfAlive, BigDecimal cost) {
    Boolean stated = status(cells.get(0));
    boolean hasValue = costIfAlive.signum() > 0;
    if (stated == null) {
      warnOnce(
          "unknown-status",
          "the status "
              + Problem.quote(cells.get(0))
              + " is none of 1, 0, true, false, alive and dead; in all such rows, a squadron counts as alive if its cost if alive is above 0");
      return hasValue;
    }
    if (stated != hasValue && cost.signum() > 0) {
      warnOnce(
          "status-conflict",
          "the status "
              + Problem.quote(cells.get(0))
              + " disagrees with the cost if alive "
              + Problem.quote(cells.get(3))
              + "; in all such rows, counts follow the status and values follow the costs");
    }
    return stated;
  }

  private static @Nullable Boolean status(String cell) {
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "1", "true", "alive" -> true;
      case "0", "false", "dead" -> false;
      default ->
          FORMATTED_BIT.matcher(cell).matches() ? Boolean.valueOf(cell.startsWith("1")) : null;
    };
  }

  private static int player(List<String> cells) throws BadRowException {
    return DumpNumbers.whole("player id", cells.get(1));
  }

  private static String name(List<String> cells) throws BadRowException {
    String name = cells.get(2);
    if (name.isEmpty() || name.length() > Limits.NAME_CHARS) {
      throw new BadRowException(
          name.isEmpty()
              ? "the name is missing"
              : "the name is longer than " + Limits.NAME_CHARS + " characters");
    }
    if (name.indexOf('"') >= 0) {
      throw new BadRowException("name", name, "has a stray quotation mark");
    }
    return name;
  }

  private static void requireCells(List<String> cells, int count, String expected)
      throws BadRowException {
    if (cells.size() != count) {
      throw new BadRowException(
          "row",
          String.join(",", cells),
          "has " + cells.size() + (cells.size() == 1 ? " cell" : " cells") + ", but " + expected);
    }
  }

  private void warnOnce(String code, String message) {
    if (saidOnce.add(code)) {
      dump.problems().warning(file, line, code, message);
    }
  }

  private void noteDoubt(String cell, BigDecimal value) {
    if (saidOnce.add(cell.replaceAll("\\d", "") + value.scale())) {
      dump.problems()
          .note(
              file,
              line,
              "ambiguous-number",
              Problem.quote(cell)
                  + " could have thousands or decimals, and was read as "
                  + value.stripTrailingZeros().toPlainString()
                  + ", as were others like it; if that is wrong, save the file without thousands separators");
    }
  }

  @Override
  public void close() throws IOException {
    sheet.close();
  }
}
