package dev.postgame.report;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Replaces any of many words in a text, in one pass and the longest first. */
public final class WordReplacer {
  /** What stands in for the text up to {@code end}. */
  public record Found(int end, String alias) {}

  /** Returns what begins at a place in the text, or null. */
  public interface Finder {
    @Nullable Found at(int start);
  }

  private final Map<String, Supplier<String>> aliases = new HashMap<>();
  private final Map<Character, SortedSet<Integer>> lengthsByInitial = new HashMap<>();

  public static String replace(String text, Finder finder) {
    StringBuilder result = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      Found found = finder.at(at);
      result.append(found == null ? text.charAt(at) : found.alias());
      at = found == null ? at + 1 : found.end();
    }
    return result.toString();
  }

  /** The alias is asked for only once the word is met, so that stand-ins are numbered as shown. */
  public void add(String word, Supplier<String> alias) {
    if (!word.isBlank()) {
      aliases.put(word, alias);
      lengthsByInitial
          .computeIfAbsent(word.charAt(0), initial -> new TreeSet<>(Comparator.reverseOrder()))
          .add(word.length());
    }
  }

  /** Finds a word that stands by itself, and that the test accepts. */
  public @Nullable Found whole(String text, int at, Predicate<String> accepted) {
    return isWithinWord(text, at)
        ? null
        : find(text, at, word -> !isWithinWord(text, at + word.length()) && accepted.test(word));
  }

  /** Finds a word wherever it stands. */
  public @Nullable Found find(String text, int at, Predicate<String> accepted) {
    for (int length :
        lengthsByInitial.getOrDefault(text.charAt(at), Collections.emptySortedSet())) {
      if (at + length <= text.length()) {
        String word = text.substring(at, at + length);
        Supplier<String> alias = aliases.get(word);
        if (alias != null && accepted.test(word)) {
          return new Found(at + length, alias.get());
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
}
