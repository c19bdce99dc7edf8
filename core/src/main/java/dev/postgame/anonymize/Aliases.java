package dev.postgame.anonymize;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The stand-ins for players and files in one run. A player keeps theirs from match to match. */
final class Aliases {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

  private final Map<String, Integer> players = new HashMap<>();
  private final Map<String, String> files = new HashMap<>();
  private final Map<String, String> folders = new HashMap<>();
  private final Map<String, String> words = new HashMap<>();
  private final Map<Character, SortedSet<Integer>> lengthsByInitial = new HashMap<>();

  void learn(String id, @Nullable String name) {
    String alias = name(id);
    learnWord(id, alias);
    if (name != null) {
      learnWord(name, alias);
    }
  }

  boolean isPlayer(String id) {
    return players.containsKey(id);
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
    learnWord(name, alias);
    return alias;
  }

  String folder(String path) {
    return folders.computeIfAbsent(path, unused -> "folder-" + (folders.size() + 1));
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
    StringBuilder result = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      String word = wordAt(text, at, certain);
      result.append(word == null ? text.charAt(at) : words.get(word));
      at += word == null ? 1 : word.length();
    }
    return result.toString();
  }

  /** Messages quote what they found in the log, which may name someone who is on no roster. */
  String message(String message) {
    return text(QUOTED.matcher(message).replaceAll("\"...\""));
  }

  private @Nullable String wordAt(String text, int at, Set<String> certain) {
    if (isWithinWord(text, at)) {
      return null;
    }
    for (int length :
        lengthsByInitial.getOrDefault(text.charAt(at), Collections.emptySortedSet())) {
      if (at + length <= text.length() && !isWithinWord(text, at + length)) {
        String word = text.substring(at, at + length);
        if (words.containsKey(word) && (certain.contains(word) || !word.matches("\\d{1,4}"))) {
          return word;
        }
      }
    }
    return null;
  }

  private static boolean isWithinWord(String text, int at) {
    return at > 0
        && at < text.length()
        && Character.isLetterOrDigit(text.charAt(at - 1))
        && Character.isLetterOrDigit(text.charAt(at));
  }

  private void learnWord(String word, String alias) {
    if (!word.isBlank()) {
      words.put(word, alias);
      lengthsByInitial
          .computeIfAbsent(word.charAt(0), initial -> new TreeSet<>(Comparator.reverseOrder()))
          .add(word.length());
    }
  }

  private int number(String id) {
    return players.computeIfAbsent(id, unused -> players.size() + 1);
  }
}
