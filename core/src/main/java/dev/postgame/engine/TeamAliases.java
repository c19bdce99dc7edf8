package dev.postgame.engine;

import dev.postgame.input.IoFailures;
import dev.postgame.input.LineReader;
import dev.postgame.input.TextDecoder;
import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The spellings of teams' names, and the one name that is shown for each team. */
public final class TeamAliases {
  public static final TeamAliases NONE = new TeamAliases(List.of());

  public static final Setting<TeamAliases> SETTING =
      new Setting<>(
          "team-aliases",
          "FILE",
          "A file in which each line lists the spellings of one team, with commas between them. The first is shown.",
          TeamAliases::load);

  /** The key of the detail that has, for each name from this list, the log's own spelling. */
  public static final String DETAIL = "team_aliases";

  private final List<List<String>> lines;

  /** By squashed spelling, the name that is shown. */
  private final Map<String, String> names = new HashMap<>();

  /** Each line has the spellings of a team. Lines that share one are of the same team. */
  public TeamAliases(List<List<String>> lines) {
    this.lines = List.copyOf(lines);
    lines.forEach(this::unite);
  }

  /** Splits text into lines of cells, without blank lines and comments. */
  public static List<List<String>> rows(InputStream in, String separator) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    try (LineReader lines = new LineReader(TextDecoder.asUtf8(in), "team aliases")) {
      while (lines.next()) {
        if (!lines.text().isBlank() && !lines.text().strip().startsWith("#")) {
          rows.add(
              Stream.of(lines.text().split(separator, -1))
                  .map(cell -> cell.replace("\"", "").strip())
                  .toList());
        }
      }
    }
    return rows;
  }

  /** Returns what is left of a name without case, accents, spaces and punctuation. */
  public static String squash(String text) {
    StringBuilder kept = new StringBuilder();
    Normalizer.normalize(text, Normalizer.Form.NFD)
        .toLowerCase(Locale.ROOT)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .forEach(kept::appendCodePoint);
    return kept.toString();
  }

  public List<List<String>> lines() {
    return lines;
  }

  /** Returns the name of the team that is spelled so, or null if it is not listed. */
  public @Nullable String name(String spelling) {
    return names.isEmpty() ? null : names.get(key(spelling));
  }

  /** Returns the text of a file with these lines. The quotes keep a name from being a comment. */
  @Override
  public String toString() {
    return lines.stream()
        .map(spellings -> '"' + String.join("\", \"", spellings) + "\"\n")
        .collect(Collectors.joining());
  }

  /** A team that is already known keeps its name; a new one takes its first spelling. */
  private void unite(List<String> spellings) {
    List<String> known = spellings.stream().map(this::name).filter(Objects::nonNull).toList();
    String name = (known.isEmpty() ? spellings : known).get(0);
    if (known.size() > 1) {
      names.replaceAll((spelling, old) -> known.contains(old) ? name : old);
    }
    spellings.forEach(spelling -> names.put(key(spelling), name));
  }

  /** Names that are all punctuation would otherwise be one. */
  private static String key(String spelling) {
    String squashed = squash(spelling);
    return squashed.isEmpty() ? spelling : squashed;
  }

  private static TeamAliases load(String file) {
    try {
      return new TeamAliases(
          rows(Files.newInputStream(Path.of(file)), "[=,;\t|]").stream()
              .map(cells -> cells.stream().filter(cell -> !cell.isEmpty()).toList())
              .filter(spellings -> !spellings.isEmpty())
              .toList());
    } catch (IOException | InputException e) {
      String reason = e instanceof IOException io ? IoFailures.reason(io) : e.getMessage();
      throw new IllegalArgumentException(Problem.quote(file) + " cannot be read: " + reason, e);
    }
  }
}
