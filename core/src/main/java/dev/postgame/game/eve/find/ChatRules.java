package dev.postgame.game.eve.find;

import dev.postgame.game.eve.model.ChatSignal;
import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.game.eve.model.LinePosition;
import dev.postgame.game.eve.read.ClientLanguage;
import dev.postgame.game.eve.read.LogHeading;
import dev.postgame.spi.Settings;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which chat messages start and end a match. */
public final class ChatRules {
  private static final List<String> SIMPLE_STARTS =
      List.of("go", "goo", "gooo", "goooo", "googogo", "gogogo!", "0");
  private static final List<String> SIMPLE_ENDS =
      List.of("gf", "wf", "gg", "time", "match completed!");
  private static final Pattern GO = Pattern.compile("0|(?:go++[\\s\\p{P}]*+){1,50}");
  private static final Pattern GOOD_FIGHT = Pattern.compile("(?:gf|gg|wf){1,20}(?:wp)?");
  private static final String COMPLETED = "match completed";

  /** A full stop before gg is not among these, or a link to discord.gg would end the match. */
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("(?i)[\\s,;:/!?-]+|\\.{2,}|\\.(?!gg)");

  private final boolean simple;
  private final @Nullable String channel;
  private final @Nullable List<String> startWords;
  private final @Nullable List<String> endWords;

  public ChatRules(Settings settings) {
    simple = settings.get(EveSettings.CHAT_RULES).orElse("").equals("simple");
    channel = settings.get(EveSettings.CHANNEL).orElse(null);
    startWords = settings.get(EveSettings.START_WORDS).orElse(null);
    endWords = settings.get(EveSettings.END_WORDS).orElse(null);
  }

  boolean isSimple() {
    return simple;
  }

  boolean reads(LogHeading chat) {
    return (channel == null || ClientLanguage.having(ClientLanguage.Words::local, channel) != null)
        ? chat.isLocal()
        : channel.equalsIgnoreCase(chat.channel());
  }

  /** Returns what an entry such as {@code Pilot > go} calls, or null if it is only talk. */
  @Nullable ChatSignal call(String entry, LinePosition place) {
    int arrow = entry.indexOf(" > ");
    if (arrow < 0) {
      return null;
    }
    String speaker = entry.substring(0, arrow);
    String message = entry.substring(arrow + 3).strip().toLowerCase(Locale.ROOT);
    if (simple
        ? Objects.requireNonNullElse(startWords, SIMPLE_STARTS).contains(message)
        : isStart(message)) {
      return new ChatSignal(true, speaker, message, place);
    }
    Optional<String> end =
        simple
            ? Objects.requireNonNullElse(endWords, SIMPLE_ENDS).stream()
                .filter(message::contains)
                .findFirst()
            : endIn(message).filter(word -> word.contains(" ") || !isAnnouncer(speaker));
    return end.map(word -> new ChatSignal(false, speaker, word, place)).orElse(null);
  }

  /** The game's own voice may say "match completed", but a system named GG-something is no call. */
  private static boolean isAnnouncer(String speaker) {
    return ClientLanguage.having(ClientLanguage.Words::system, speaker) != null;
  }

  private boolean isStart(String message) {
    String bare = withoutEnding(message);
    return startWords == null
        ? GO.matcher(bare).matches()
        : startWords.stream()
            .anyMatch(
                word ->
                    word.equals(message) || (!bare.isEmpty() && withoutEnding(word).equals(bare)));
  }

  private Optional<String> endIn(String message) {
    List<String> words = words(message);
    if (endWords != null) {
      return endWords.stream()
          .filter(phrase -> words(phrase).isEmpty() ? phrase.equals(message) : holds(words, phrase))
          .findFirst();
    }
    if (withoutEnding(message).equals("time")) {
      return Optional.of("time");
    }
    return holds(words, COMPLETED)
        ? Optional.of(COMPLETED)
        : words.stream().filter(word -> GOOD_FIGHT.matcher(word).matches()).findFirst();
  }

  private static boolean holds(List<String> words, String phrase) {
    return Collections.indexOfSubList(words, words(phrase)) >= 0;
  }

  private static List<String> words(String message) {
    return BETWEEN_WORDS
        .splitAsStream(message)
        .map(ChatRules::bare)
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static String bare(String word) {
    int start = 0;
    while (start < word.length() && !Character.isLetterOrDigit(word.charAt(start))) {
      start++;
    }
    return withoutEnding(word.substring(start));
  }

  private static String withoutEnding(String text) {
    int end = text.length();
    while (end > 0 && !Character.isLetterOrDigit(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(0, end);
  }
}
