package dev.postgame.game.eve.read;

import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.KeyValueResource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The client languages, each with the words of its table. */
public enum ClientLanguage {
  ENGLISH("en"),
  GERMAN("de"),
  FRENCH("fr"),
  SPANISH("es"),
  RUSSIAN("ru"),
  JAPANESE("ja"),
  CHINESE("zh"),
  KOREAN("ko");

  private static final Map<ClientLanguage, Words> WORDS = new ConcurrentHashMap<>();

  private final String code;

  /**
   * One language's table.
   *
   * @param you how a line names the listener
   * @param qualities of a hit, worst first
   */
  public record Words(
      List<String> title,
      List<String> listener,
      List<String> local,
      List<String> system,
      List<String> you,
      List<String> qualities,
      List<PhraseTemplate> phrases) {}

  ClientLanguage(String code) {
    this.code = code;
  }

  /** Returns the first language in which the text is one of these words, or null. */
  public static @Nullable ClientLanguage having(Function<Words, List<String>> words, String text) {
    for (ClientLanguage language : values()) {
      for (String word : words.apply(language.words())) {
        if (word.equalsIgnoreCase(text)) {
          return language;
        }
      }
    }
    return null;
  }

  Words words() {
    return WORDS.computeIfAbsent(this, ClientLanguage::load);
  }

  private Words load() {
    KeyValueResource table = KeyValueResource.load("words/" + code + ".txt");
    List<PhraseTemplate> phrases = new ArrayList<>();
    for (KeyValueResource.Line line : table.lines()) {
      for (CombatKind kind : CombatKind.values()) {
        if (kind.name().equalsIgnoreCase(line.key())) {
          phrases.add(new PhraseTemplate(kind, line.value()));
        }
      }
    }
    return new Words(
        table.words("title"),
        table.words("listener"),
        table.words("local"),
        table.words("system"),
        table.words("you"),
        table.words("qualities"),
        List.copyOf(phrases));
  }
}
