package dev.postgame.cli.launch;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The arguments of a Windows launcher. They come as one line in the environment, since {@code
 * java.exe} loses every character of its own arguments that is outside the ANSI code page.
 */
public final class WindowsArguments {
  private WindowsArguments() {}

  /**
   * Returns them, beginning with a command or a flag unless they are mistaken: none at all open the
   * app, and so do paths, unless the launcher asks for their report.
   */
  public static List<String> read(Map<String, String> environment, Collection<String> commands) {
    List<String> words = dropped(environment.getOrDefault("POSTGAME_SHELL_LINE", ""));
    if (words.isEmpty()) {
      words = split(environment.getOrDefault("POSTGAME_ARGUMENTS", ""));
    }
    if (words.isEmpty()) {
      return List.of("serve");
    }
    if (!commands.contains(words.get(0)) && new File(words.get(0)).exists()) {
      boolean report = environment.containsKey("POSTGAME_PATHS_OPEN_REPORT");
      words.addAll(0, report ? List.of("analyze", "--open") : List.of("serve"));
    }
    return words;
  }

  /**
   * Explorer quotes a dropped path only if it has a space, so a script's arguments end at the first
   * ampersand. The line that started the shell still has them all.
   */
  private static List<String> dropped(String shellLine) {
    if (shellLine.isEmpty()) {
      return List.of();
    }
    Matcher drop =
        Pattern.compile("(?i).* /c \"\"[^\"]*postgame\\.cmd\" (.*)\"\\s*").matcher(shellLine);
    List<String> paths = drop.matches() ? split(drop.group(1)) : List.of();
    return paths.stream().allMatch(path -> new File(path).exists()) ? paths : List.of();
  }

  /** Splits a line as {@code java.exe} does: by the C runtime's rules, and expanding wildcards. */
  private static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    int at = 0;
    while (at < line.length()) {
      if (isBlank(line.charAt(at))) {
        at++;
      } else {
        at = addWord(line, at, words);
      }
    }
    return words;
  }

  /** Returns where the word ends. */
  private static int addWord(String line, int start, List<String> words) {
    StringBuilder word = new StringBuilder();
    boolean quoted = false;
    boolean wildcard = false;
    int backslashes = 0;
    int at = start;
    for (; at < line.length() && (quoted || !isBlank(line.charAt(at))); at++) {
      char c = line.charAt(at);
      if (c != '"') {
        word.append(c);
        wildcard |= !quoted && (c == '*' || c == '?');
      } else {
        // Only before a quote do backslashes escape: each other, and an odd one the quote.
        word.setLength(word.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          word.append(c);
        } else if (quoted && line.startsWith("\"", at + 1)) {
          word.append(c);
          at++;
        } else {
          quoted = !quoted;
        }
      }
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    List<String> files = wildcard ? matching(new File(word.toString())) : List.of();
    words.addAll(files.isEmpty() ? List.of(word.toString()) : files);
    return at;
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t';
  }

  private static List<String> matching(File pattern) {
    List<String> files = new ArrayList<>();
    try (DirectoryStream<Path> found =
        Files.newDirectoryStream(
            Path.of(requireNonNullElse(pattern.getParent(), "")), pattern.getName())) {
      found.forEach(file -> files.add(file.toString()));
    } catch (IOException | IllegalArgumentException noFolderOrNoPattern) {
      return List.of();
    }
    Collections.sort(files);
    return files;
  }
}
