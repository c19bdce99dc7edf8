package dev.postgame.output.folder;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns users' text into file names that are safe on every system, and unique within one folder.
 */
public final class FileNames {
  private static final int LONGEST = 56;
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\p{N}|lpt\\p{N})(\\..*)?");
  private static final Pattern UNSAFE =
      Pattern.compile("[^\\p{L}\\p{N}._-]|^[.-]|\\.$|(?<=\\.)\\.");
  private static final Pattern NOT_ASCII = Pattern.compile("[^\\p{ASCII}]");

  /**
   * By name in lower case, since Windows and macOS do not tell cases apart: how often it was
   * wanted.
   */
  private final Map<String, Integer> taken = new HashMap<>();

  public FileNames(String... reserved) {
    Stream.of(reserved).forEach(this::reserve);
  }

  public void reserve(String name) {
    taken.put(name.toLowerCase(Locale.ROOT), 1);
  }

  public String unique(String wanted) {
    String safe = safe(wanted);
    String name = safe;
    while (taken.putIfAbsent(name.toLowerCase(Locale.ROOT), 1) != null) {
      name = safe + "-" + taken.merge(safe.toLowerCase(Locale.ROOT), 1, Integer::sum);
    }
    return name;
  }

  public static String safe(String wanted) {
    String cut =
        wanted.codePointCount(0, wanted.length()) > LONGEST
            ? wanted.substring(0, wanted.offsetByCodePoints(0, LONGEST))
            : wanted;
    String name = UNSAFE.matcher(cut).replaceAll("_");
    if (name.isEmpty() || DEVICE.matcher(name).matches()) {
      name = "_" + name;
    }
    try {
      return Path.of(name).toString();
    } catch (InvalidPathException notInThisLocale) {
      return NOT_ASCII.matcher(name).replaceAll("_");
    }
  }
}
