package dev.postgame.game.eve.read;

import dev.postgame.game.eve.model.EveTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the lines above a log's entries say. It is given them one at a time. */
public final class LogHeading {
  public static final int MOST_BYTES = 4096;

  private static final int MOST_LINES = 24;
  private static final Pattern TIME =
      Pattern.compile("\\d{4}\\.\\d\\d\\.\\d\\d \\d\\d:\\d\\d:\\d\\d");
  private static final Pattern GAME_ENTRY =
      Pattern.compile(
          "\\[ "
              + TIME
              + " ] \\((combat|notify|None|question|info|warning|hint|bounty|mining)\\) .*");
  private static final Pattern CHAT_ENTRY = Pattern.compile("\\[ " + TIME + " ] [^>]+ > .*");
  private static final Pattern FIELD = Pattern.compile("([^:：]+)[:：](.*)");

  /** A chat's are its id, its name, the listener and the time, whatever the language. */
  private static final int CHAT_FIELDS = 4;

  private final List<String> values = new ArrayList<>();
  private @Nullable ClientLanguage language;
  private @Nullable String listener;
  private @Nullable Long startedAt;

  /** Returns whether a file that begins with this text is a game log or a chat log. */
  public static boolean begins(String text) {
    List<String> lines =
        text.lines()
            .map(line -> line.replace("\uFEFF", "").strip())
            .filter(line -> !line.isEmpty())
            .limit(MOST_LINES)
            .toList();
    if (lines.isEmpty()) {
      return false;
    }
    if (!lines.get(0).startsWith("----------")) {
      return GAME_ENTRY.matcher(lines.get(0)).matches()
          || CHAT_ENTRY.matcher(lines.get(0)).matches();
    }
    LogHeading header = new LogHeading();
    lines.stream().skip(1).takeWhile(line -> !line.startsWith("-----")).forEach(header::add);
    return header.isGameLog() || header.isChat();
  }

  public static boolean isTitle(String line) {
    return ClientLanguage.having(ClientLanguage.Words::title, line) != null;
  }

  public void add(String line) {
    Matcher field = FIELD.matcher(line);
    if (!field.matches()) {
      language =
          language == null ? ClientLanguage.having(ClientLanguage.Words::title, line) : language;
    } else if (values.size() < MOST_LINES) {
      String value = field.group(2).strip();
      values.add(value);
      if (ClientLanguage.having(ClientLanguage.Words::listener, field.group(1).strip()) != null
          && !value.isEmpty()) {
        listener = value;
      } else if (TIME.matcher(value).matches()) {
        startedAt = EveTime.parseOrNull(value);
      }
    }
  }

  public boolean isGameLog() {
    return language != null;
  }

  public boolean isChat() {
    return language == null
        && values.size() == CHAT_FIELDS
        && (listener != null || startedAt != null);
  }

  ClientLanguage language() {
    return language == null ? ClientLanguage.ENGLISH : language;
  }

  public @Nullable String listener() {
    return listener;
  }

  @Nullable Long startedAt() {
    return startedAt;
  }

  /** Returns a chat's name. */
  public String channel() {
    return values.get(1);
  }

  public boolean isLocal() {
    return values.get(0).equalsIgnoreCase("local")
        || values.get(0).contains("solarsystemid")
        || ClientLanguage.having(ClientLanguage.Words::local, channel()) != null;
  }
}
