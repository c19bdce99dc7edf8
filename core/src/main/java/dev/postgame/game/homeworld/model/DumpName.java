package dev.postgame.game.homeworld.model;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a dump's file name tells: {@code univstats-(Campaign).Y.M.D.H-M-S.csv}.
 *
 * @param endedAt by the clock of the computer that played, whose zone is unknown
 */
public record DumpName(String id, @Nullable String campaign, @Nullable LocalDateTime endedAt) {
  private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)\\.(csv|tsv|txt)$");
  private static final Pattern STAMPED =
      Pattern.compile(
          "(?i)univstats-(.*?)\\.(\\d{4})\\. ?(\\d{1,2})\\. ?(\\d{1,2})\\. ?(\\d{1,2})- ?(\\d{1,2})- ?(\\d{1,2})(?!\\d)");

  /** Allows for words around the game's name, such as the " - Copy" that Windows adds. */
  public static DumpName of(String fileName) {
    String id = withoutExtension(fileName);
    Matcher name = STAMPED.matcher(id);
    return name.find()
        ? new DumpName(id, campaign(name.group(1)), time(name))
        : new DumpName(id, null, null);
  }

  /** Returns whether the name is exactly one that the game gives. */
  public static boolean isTheGames(String fileName) {
    return STAMPED.matcher(withoutExtension(fileName)).matches();
  }

  /** Returns the name of the file's nth game. The file name speaks only of the first. */
  public DumpName ofGame(int number) {
    return number == 1 ? this : new DumpName(id + "-" + number, null, null);
  }

  private static String withoutExtension(String fileName) {
    return EXTENSION.matcher(fileName).replaceFirst("");
  }

  private static @Nullable String campaign(String text) {
    String bare =
        text.startsWith("(") && text.endsWith(")") ? text.substring(1, text.length() - 1) : text;
    return bare.isBlank() ? null : bare;
  }

  private static @Nullable LocalDateTime time(Matcher name) {
    int[] parts =
        IntStream.rangeClosed(2, 7).map(group -> Integer.parseInt(name.group(group))).toArray();
    try {
      return LocalDateTime.of(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]);
    } catch (DateTimeException noSuchTime) {
      return null;
    }
  }
}
