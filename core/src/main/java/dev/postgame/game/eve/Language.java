package dev.postgame.game.eve;

import java.util.ArrayList;
import java.util.function.Function;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.stream.Stream;
/**
 * The words of one client language.
 *
 * @param you how a line names the listener
 * @param qualities of a hit, worst first
 */
record Language(List<String> title, List<String> listener, List<String> local, List<String> system, List<String> you, List<String> qualities, List<Phrase> phrases) {
  static final List<Language> ALL = Stream.of("en", "de", "fr", "es", "ru", "ja", "zh", "ko").map(Language::load).toList();
  static final Language ENGLISH = ALL.get(0);

  /** Returns the language in which the text is one of these words, or null. */
  static @Nullable Language having(Function<Language, List<String>> words, String text) {
    for (Language language : ALL) {
      if (words.apply(language).stream().anyMatch(text::equalsIgnoreCase)) {
        return language;
      }
    }
    return null;
  }

  private static Language load(String code) {
    WordTable table = WordTable.load("words/" + code + ".txt");
    List<Phrase> phrases = new ArrayList<>();
    for (WordTable.Line line : table.lines()) {
      for (Action action : Action.values()) {
        if (action.name().equalsIgnoreCase(line.key())) {
          phrases.add(new Phrase(action, line.value()));
        }
      }
    }
    return new Language(table.words("title"), table.words("listener"), table.words("local"), table.words("system"), table.words("you"), table.words("qualities"), List.copyOf(phrases));
  }
}
