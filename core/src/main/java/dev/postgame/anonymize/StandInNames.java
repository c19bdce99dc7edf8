package dev.postgame.anonymize;

import dev.postgame.report.WordReplacer;
import dev.postgame.report.WordReplacer.Found;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The stand-ins for players, files and folders in one run. A player keeps theirs from match to
 * match.
 */
final class StandInNames {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
  private static final Pattern COUNT = Pattern.compile("\\d{1,4}");

  /** A folder with such a name cannot be told from a message's own words and figures. */
  private static final Pattern ORDINARY_WORD = Pattern.compile("[a-z]+|[\\d.]{1,4}");

  /** Shorter names are part of too many words. */
  private static final int SHORTEST_WITHIN_WORD = 3;

  private final Map<String, Integer> players = new HashMap<>();
  private final Map<String, String> files = new HashMap<>();
  private final Map<String, String> folders = new HashMap<>();
  private final Set<String> fileNames = new HashSet<>();
  private final NavigableSet<String> folderNames = new TreeSet<>();
  private final WordReplacer words = new WordReplacer();
  private final WordReplacer foldedNames = new WordReplacer();
  private final WordReplacer paths = new WordReplacer();

  void learn(String id, @Nullable String name) {
    String alias = name(id);
    learnName(id, alias);
    if (name != null) {
      learnName(name, alias);
    }
  }

  void learnPath(String name, String fileName, String location, boolean isFolder) {
    fileNames.add(name);
    paths.add(name, () -> file(name));
    paths.add(fileName, () -> file(name));
    List<String> parts = List.of(location.split("/", -1));
    for (String part : parts.subList(0, parts.size() - (isFolder ? 0 : 1))) {
      if (!part.isEmpty() && folderNames.add(part)) {
        paths.add(part, () -> folder(part));
      }
    }
  }

  boolean isPlayer(String id) {
    return players.containsKey(id);
  }

  /** Returns whether a folder has this name, or this and a suffix such as {@code _half1}. */
  boolean isFolder(String name) {
    String next = folderNames.ceiling(name + "_");
    return folderNames.contains(name) || (next != null && next.startsWith(name + "_"));
  }

  String id(String id) {
    return "player-" + number(id);
  }

  String name(String id) {
    return "Player " + number(id);
  }

  /** Files are often named after their player, or carry an account number. */
  String file(String name) {
    String alias = files.computeIfAbsent(name, unused -> "file-" + (files.size() + 1));
    words.add(name, () -> alias);
    return alias;
  }

  String folder(String path) {
    return folders.computeIfAbsent(path, unused -> "folder-" + (folders.size() + 1));
  }

  /** Replaces text that may be the name of a file or folder. */
  String path(String text) {
    if (fileNames.contains(text)) {
      return file(text);
    }
    return isFolder(text) ? folder(text) : text(text);
  }

  /**
   * Replaces every name and id that stands as a word. A short number is left, since it is more
   * likely a count.
   */
  String text(String text) {
    return text(text, Set.of());
  }

  /** As above, but short numbers are replaced too if they are among the words given. */
  String text(String text, Set<String> certain) {
    return WordReplacer.replace(text, at -> wordAt(text, at, certain));
  }

  /**
   * Replaces names in what people type without spaces, such as a tag: also within a word, in any
   * case, and with other punctuation.
   */
  String label(String text) {
    int[] letters = letterPlaces(text);
    String folded = folded(text);
    return WordReplacer.replace(
        text,
        at -> {
          int letter = Arrays.binarySearch(letters, at);
          Found name = letter < 0 ? null : foldedNames.find(folded, letter, any -> true);
          return longer(
              wordAt(text, at, Set.of()),
              name == null ? null : new Found(letters[name.end() - 1] + 1, name.alias()));
        });
  }

  /** Messages quote what they found in the log, which may name someone who is on no roster. */
  String message(String message) {
    String text = QUOTED.matcher(message).replaceAll("\"...\"");
    return WordReplacer.replace(
        text,
        at ->
            longer(
                wordAt(text, at, Set.of()),
                paths.whole(text, at, word -> !ORDINARY_WORD.matcher(word).matches())));
  }

  private @Nullable Found wordAt(String text, int at, Set<String> certain) {
    return words.whole(text, at, word -> certain.contains(word) || !COUNT.matcher(word).matches());
  }

  private void learnName(String name, String alias) {
    words.add(name, () -> alias);
    String folded = folded(name);
    if (folded.length() >= SHORTEST_WITHIN_WORD && !COUNT.matcher(folded).matches()) {
      foldedNames.add(folded, () -> alias);
    }
  }

  private int number(String id) {
    return players.computeIfAbsent(id, unused -> players.size() + 1);
  }

  private static @Nullable Found longer(@Nullable Found first, @Nullable Found second) {
    return first == null || (second != null && second.end() > first.end()) ? second : first;
  }

  /** Returns the text's letters and digits, in lower case and one for each place. */
  private static String folded(String text) {
    StringBuilder folded = new StringBuilder();
    for (int place : letterPlaces(text)) {
      folded.append(Character.toLowerCase(text.charAt(place)));
    }
    return folded.toString();
  }

  private static int[] letterPlaces(String text) {
    return IntStream.range(0, text.length())
        .filter(at -> Character.isLetterOrDigit(text.charAt(at)))
        .toArray();
  }
}
