package dev.postgame.game.eve.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a line names a ship other than the listener's. It is taken apart once, for all the matches in
 * which it stands.
 *
 * @param plain without markup
 */
public record ShipLabel(String text, String plain, List<Field> fields, Form form) {
  /** Where a label stood, which decides how to read it. They are read in this order. */
  public enum Form {
    /** In a damage line: {@code Pilot[CORP](Hull)}, or an NPC's name. */
    DAMAGE,
    /** In a line of an NPC's, which names no module or repeats the name. */
    NPC,
    /** As the listener's overview shows it, in a line of repair or capacitor given. */
    FRIEND,
    /** As the listener's overview shows it, in any other line. */
    OVERVIEW,
    /** The name of a pilot who missed the listener. */
    SHOOTER,
    /** The name of whatever the listener missed. */
    MISSED,
    /** In a notice: a ship's type, or whatever its owner christened it. */
    NOTICE
  }

  /**
   * A part of a label.
   *
   * @param bracket the one that opened it, or a space
   */
  public record Field(String text, char bracket) {
    private static final int TICKER_CHARS = 5;

    public boolean mayBeTicker() {
      boolean capitals =
          text.length() <= TICKER_CHARS && text.equals(text.toUpperCase(Locale.ROOT));
      return capitals && (bracket != ' ' || text.chars().allMatch(c -> c < 0x80));
    }
  }

  static ShipLabel of(String text, Form form) {
    return new ShipLabel(text, StrippedMarkup.plain(text), split(text), form);
  }

  /** The rest follows from the text. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ShipLabel that && form == that.form && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** Splits a label at tags, brackets and dashes that stand alone. */
  private static List<Field> split(String text) {
    List<Field> fields = new ArrayList<>();
    char bracket = ' ';
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      boolean opens = bracket == ' ' && "[(<{".indexOf(c) >= 0;
      boolean ends =
          bracket == ' '
              ? c == StrippedMarkup.EDGE || c == '|' || isLoneDash(text, at)
              : "])>}".indexOf(c) >= 0;
      if (opens || ends) {
        add(fields, text.substring(start, at), bracket);
        bracket = opens ? c : ' ';
        start = at + 1;
      }
    }
    add(fields, text.substring(start), bracket);
    return List.copyOf(fields);
  }

  private static boolean isLoneDash(String text, int at) {
    return text.charAt(at) == '-'
        && (at == 0 || text.charAt(at - 1) <= ' ')
        && (at + 1 == text.length() || text.charAt(at + 1) <= ' ');
  }

  private static void add(List<Field> fields, String part, char bracket) {
    String plain = StrippedMarkup.plain(part);
    if (plain.codePoints().anyMatch(Character::isLetterOrDigit)) {
      fields.add(new Field(plain, bracket));
    }
  }
}
