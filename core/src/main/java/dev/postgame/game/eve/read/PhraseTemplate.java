package dev.postgame.game.eve.read;

import dev.postgame.game.eve.model.CombatKind;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One wording of an action, as a template; {@code words/en.txt} explains the placeholders. */
final class PhraseTemplate {
  private static final Pattern TOKEN = Pattern.compile("\\{[a-z*_]+}| |[^{ ]+");
  private static final String GAP = "[ " + StrippedMarkup.EDGE + "]";
  private static final String MAYBE_GAP = GAP + "{0,2}";

  /** An empty label leaves one gap for the words on both its sides. */
  private static final String WORD_GAP = "(?:" + GAP + "{1,2}|(?<=" + GAP + "))";

  private static final String WITHIN_TAG = "[^" + StrippedMarkup.EDGE + "]*";
  private static final Set<String> LABELS = Set.of("{source}", "{target}", "{other}");
  private static final char FIRST_ASIAN = '\u2e80';
  private static final String MODULE = " - {module}";

  final CombatKind kind;
  private final List<String> tokens;

  /** The words that follow the module, if any do. */
  private final @Nullable PhraseTemplate ending;

  private final String longestWord;
  private volatile @Nullable Pattern pattern;

  /** The text that stood in a phrase's placeholders. */
  record Captures(PhraseTemplate phrase, Matcher matcher) {
    @Nullable String get(String placeholder) {
      return phrase.tokens.contains("{" + placeholder + "}") ? matcher.group(placeholder) : null;
    }
  }

  PhraseTemplate(CombatKind kind, String template) {
    this.kind = kind;
    int module = template.indexOf(MODULE);
    this.tokens =
        TOKEN
            .matcher(module < 0 ? template : template.substring(0, module))
            .results()
            .map(java.util.regex.MatchResult::group)
            .toList();
    this.ending =
        module < 0 ? null : new PhraseTemplate(kind, template.substring(module + MODULE.length()));
    this.longestWord =
        tokens.stream()
            .filter(PhraseTemplate::isWord)
            .max(Comparator.comparingInt(String::length))
            .orElse("");
  }

  /** A cheap test that spares most phrases from ever being compiled. */
  boolean mayBeIn(String text) {
    return text.contains(longestWord) && (ending == null || ending.mayBeIn(text));
  }

  boolean startsWithAmount() {
    return tokens.get(0).equals("{amount}");
  }

  /** Returns the message without the words after its module, or null if it lacks them. */
  @Nullable StrippedMarkup withoutEnding(StrippedMarkup markup) {
    if (ending == null) {
      return markup;
    }
    Matcher words = ending.pattern().matcher(markup.text());
    return words.find() ? markup.before(words.start()) : null;
  }

  @Nullable Captures match(String text) {
    Matcher matcher = pattern().matcher(text);
    return matcher.matches() ? new Captures(this, matcher) : null;
  }

  private Pattern pattern() {
    Pattern compiled = pattern;
    if (compiled == null) {
      compiled = compile();
      pattern = compiled;
    }
    return compiled;
  }

  private Pattern compile() {
    StringBuilder regex = new StringBuilder(MAYBE_GAP);
    for (int i = 0; i < tokens.size(); i++) {
      regex.append(
          regex(
              i == 0 ? "" : tokens.get(i - 1),
              tokens.get(i),
              i + 1 == tokens.size() ? "" : tokens.get(i + 1)));
    }
    return Pattern.compile(regex + "[.。!！]?" + MAYBE_GAP + "$", Pattern.DOTALL);
  }

  private static String regex(String before, String token, String after) {
    return switch (token) {
      case " " -> needsSpace(before) && needsSpace(after) ? WORD_GAP : MAYBE_GAP;
      case "{amount}" ->
          MAYBE_GAP
              + "[-+−]?(?<amount>\\d{1,3}(?:,\\d{3}){1,2}|\\d{1,9})(?!\\d)(?: ?(?:GJ|ГДж))?+:?";
      case "{*}" ->
          LABELS.contains(after) ? WITHIN_TAG + StrippedMarkup.EDGE : MAYBE_GAP + WITHIN_TAG;
      case "{_}" -> ".*";
      // A name ends at a tag if it can, so that a pilot may be called "Born to Run".
      case "{source}", "{target}", "{other}", "{weapon}", "{drone}" ->
          "(?<"
              + token.substring(1, token.length() - 1)
              + ">.*?(?= ?"
              + StrippedMarkup.EDGE
              + ")|.*?)";
      default -> (before.equals("{amount}") ? MAYBE_GAP : "") + Pattern.quote(token);
    };
  }

  private static boolean needsSpace(String neighbour) {
    return !neighbour.equals(":") && neighbour.chars().allMatch(c -> c < FIRST_ASIAN);
  }

  private static boolean isWord(String token) {
    return !token.startsWith("{") && !token.equals(" ");
  }
}
