package dev.postgame.report;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells whether a log's line may hold chat, a password or an address. */
final class PrivateText {
  private static final Set<String> WORDS =
      Set.of(
          "say chat message msg text reason password passwd pass pwd secret token auth rcon address addr ip host email"
              .split(" "));
  static final Pattern ADDRESS =
      Pattern.compile("(?i)\\.\\d+\\.\\d+\\.\\d|::|(:[0-9a-f]{1,4}){5}|://|@[\\w-]+\\.");

  private PrivateText() {}

  static boolean mayBeIn(String line) {
    return hasWord(line) || (mayHaveAddress(line) && ADDRESS.matcher(line).find());
  }

  /** A word may be part of a name such as {@code say_team} or {@code clientIp}. */
  private static boolean hasWord(String line) {
    for (int start = 0; start < line.length(); ) {
      int end = endOfWord(line, start);
      if (end - start > 1 && WORDS.contains(line.substring(start, end).toLowerCase(Locale.ROOT))) {
        return true;
      }
      start = Math.max(end, start + 1);
    }
    return false;
  }

  private static int endOfWord(String line, int start) {
    boolean afterLowerCase = false;
    for (int at = start; at < line.length(); at++) {
      char next = line.charAt(at);
      if (next >= 'a' && next <= 'z') {
        afterLowerCase = true;
      } else if (!Character.isLetter(next) || (afterLowerCase && Character.isUpperCase(next))) {
        return at;
      } else {
        afterLowerCase = Character.isLowerCase(next);
      }
    }
    return line.length();
  }

  /** The pattern is slow, and needs an @, a :: or :/, or 3 dots or 5 colons among digits. */
  private static boolean mayHaveAddress(String line) {
    int dots = 0;
    int colons = 0;
    for (int at = 0; at < line.length(); at++) {
      char next = line.charAt(at);
      boolean afterColon = colons > 0 && line.charAt(at - 1) == ':';
      if (next == '.') {
        dots++;
      } else if (next == ':') {
        colons++;
      } else if (dots + colons > 0 && Character.digit(next, 16) < 0) {
        dots = 0;
        colons = 0;
      }
      if (next == '@' || (afterColon && (next == ':' || next == '/')) || dots == 3 || colons == 5) {
        return true;
      }
    }
    return false;
  }
}
