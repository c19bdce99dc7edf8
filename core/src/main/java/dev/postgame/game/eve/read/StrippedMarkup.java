package dev.postgame.game.eve.read;

import java.util.Locale;
import java.util.stream.Stream;

/**
 * A message without its tags, which only look like HTML and are not balanced.
 *
 * @param colour the first one, in lower-case hex; empty if there is none
 * @param text with {@link #EDGE} where tags stood, and English for the type names that have a hint
 * @param tail where " - module" begins, which is at the last dash that opens dim text; or -1
 */
public record StrippedMarkup(String colour, String text, int tail) {
  /** In some overviews, nothing but a tag parts the pilot from the hull. */
  static final char EDGE = '\u001f';

  static final String DIM = "77ffffff";
  private static final String COLOUR_TAG = "<color=0x";
  private static final String HINT_TAG = "<localized hint=\"";

  public static StrippedMarkup of(String message) {
    return new Stripper(message).strip();
  }

  StrippedMarkup before(int end) {
    return new StrippedMarkup(colour, text.substring(0, end), tail < end ? tail : -1);
  }

  /** Returns a piece of the text as a person reads it. */
  public static String plain(String text) {
    String plain = text.replace(String.valueOf(EDGE), "").strip();
    return plain.endsWith("*") ? plain.substring(0, plain.length() - 1) : plain;
  }

  private static final class Stripper {
    private final String message;
    private final StringBuilder text = new StringBuilder();
    private String colour = "";
    private int tail = -1;
    private boolean space;
    private boolean edge;
    private boolean justDimmed;
    private int at;

    Stripper(String message) {
      this.message = message;
    }

    StrippedMarkup strip() {
      int lastClose = message.lastIndexOf('>');
      while (at < message.length()) {
        char c = message.charAt(at);
        if (c == '<' && at < lastClose) {
          readTag();
        } else if (c == '&') {
          readEntity();
        } else {
          append(c);
          at++;
        }
      }
      closeGap();
      return new StrippedMarkup(colour, text.toString(), tail);
    }

    private void readTag() {
      int start = at;
      at = message.indexOf('>', start) + 1;
      if (message.startsWith(HINT_TAG, start) && at - 2 > start + HINT_TAG.length()) {
        readTypeName(message.substring(start + HINT_TAG.length(), at - 2));
      } else if (!message.startsWith("</localized", start)) {
        edge = true;
        if (message.regionMatches(true, start, COLOUR_TAG, 0, COLOUR_TAG.length())) {
          String hex =
              message.substring(start + COLOUR_TAG.length(), at - 1).toLowerCase(Locale.ROOT);
          colour = colour.isEmpty() ? hex : colour;
          justDimmed = hex.equals(DIM);
        }
      }
    }

    /**
     * The shown name ends in an asterisk. A client set to show English puts the other in the hint.
     */
    private void readTypeName(String hint) {
      int end = at;
      while (end < message.length() && message.charAt(end) != '*' && message.charAt(end) != '<') {
        end++;
      }
      String shown = message.substring(at, end);
      String name = isAscii(shown) && !isAscii(hint) ? shown : hint;
      name.chars().forEach(c -> append((char) c));
      at = message.startsWith("*", end) ? end + 1 : end;
    }

    private void readEntity() {
      String entity =
          Stream.of("&lt;", "&gt;", "&amp;")
              .filter(name -> message.startsWith(name, at))
              .findFirst()
              .orElse("&");
      append(entity.equals("&lt;") ? '<' : entity.equals("&gt;") ? '>' : '&');
      at += entity.length();
    }

    private void append(char c) {
      if (c <= ' ' || Character.isSpaceChar(c)) {
        space = true;
        return;
      }
      char usual =
          switch (c) {
            case '–', '—' -> space ? '-' : c;
            case '’' -> '\'';
            case '：' -> ':';
            default -> c;
          };
      closeGap();
      if (usual == '-' && justDimmed) {
        tail = text.length();
      }
      justDimmed = false;
      text.append(usual);
    }

    /** Any run of spaces and tags becomes at most one of each, which keeps matching quick. */
    private void closeGap() {
      if (space) {
        text.append(' ');
      }
      if (edge) {
        text.append(EDGE);
      }
      space = false;
      edge = false;
    }

    private static boolean isAscii(String text) {
      return text.chars().allMatch(c -> c < 0x80);
    }
  }
}
