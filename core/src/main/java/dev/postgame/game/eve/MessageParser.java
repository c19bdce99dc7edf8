package dev.postgame.game.eve;

import dev.postgame.input.Text;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a combat or notify message by its colour and the word tables. */
final class MessageParser {
  /** Far above any real message; it bounds the work of matching. */
  private static final int MOST_CHARS = 500;

  private static final Pattern DASH = Pattern.compile("[ \u001f]{1,2}-[ \u001f]{1,2}");
  private static final Pattern AFTER_QUALITY = Pattern.compile("\\.$| \\(.*");
  private static final Set<String> DAMAGE_COLOURS = Set.of("ff00ffff", "ffcc0000");
  private static final Set<String> DRAIN_COLOURS = Set.of("ff7fffff", "ffe57f7f");
  private static final String SUPPORT_COLOUR = "ffccff66";
  private static final Set<String> OUTGOING_COLOURS = Set.of("ff00ffff", "ff7fffff", "ffffffff");
  private static final Set<String> INCOMING_COLOURS = Set.of("ffcc0000", "ffe57f7f", Markup.DIM);

  /** The client's damage words have changed more than once, and its colours have not. */
  private static final Phrase ANY_DAMAGE = new Phrase(Action.DAMAGE, "{amount} {*}{other}");

  private static final Message NO_CUE = new Message.Unknown("", "");

  private final List<Language.Words> languages;

  /** The other languages are tried too, as clients leave some lines untranslated. */
  MessageParser(Language first) {
    languages =
        Stream.concat(Stream.of(first), Stream.of(Language.values()))
            .distinct()
            .map(Language::words)
            .toList();
  }

  Message parse(String message, boolean combat) {
    Markup markup = Markup.of(message);
    Message parsed = markup.text().length() > MOST_CHARS ? null : byWords(markup, combat);
    if (parsed != null) {
      return parsed;
    }
    return combat ? notUnderstood("this combat line is not understood", markup) : NO_CUE;
  }

  private @Nullable Message byWords(Markup markup, boolean combat) {
    for (Language.Words language : languages) {
      for (Phrase phrase : language.phrases()) {
        if (phrase.action.isCombat() == combat
            && phrase.mayBeIn(markup.text())
            && (!combat || suits(markup.colour(), phrase.action))) {
          Message message = read(markup, phrase, language);
          if (message != null) {
            return message;
          }
        }
      }
    }
    return combat && DAMAGE_COLOURS.contains(markup.colour())
        ? read(markup, ANY_DAMAGE, languages.get(0))
        : null;
  }

  private static boolean suits(String colour, Action action) {
    if (DAMAGE_COLOURS.contains(colour)) {
      return action.family == Action.Family.SHOT;
    }
    if (DRAIN_COLOURS.contains(colour)) {
      return action.family == Action.Family.DRAIN;
    }
    return !colour.equals(SUPPORT_COLOUR) || action.family == Action.Family.SUPPORT;
  }

  private @Nullable Message read(Markup markup, Phrase phrase, Language.Words language) {
    String text = markup.text();
    int cut = tailOf(markup, phrase.action);
    Phrase.Match match = phrase.match(text.substring(0, cut));
    if (match == null && cut < text.length() && !phrase.action.isMeasured()) {
      cut = text.length();
      match = phrase.match(text);
    }
    if (match == null) {
      return null;
    }
    List<String> tail =
        DASH.splitAsStream(" " + text.substring(cut).stripLeading())
            .map(Markup::plain)
            .filter(part -> !part.isEmpty())
            .toList();
    return message(markup, match, tail, language);
  }

  /**
   * Returns where the " - module - quality" after the phrase begins. A label may hold dashes too.
   */
  private static int tailOf(Markup markup, Action action) {
    String text = markup.text();
    if (action.family == Action.Family.TACKLE || !action.isCombat()) {
      return text.length();
    }
    if (markup.tail() >= 0) {
      return markup.tail();
    }
    Matcher dash = DASH.matcher(text);
    if (action == Action.DAMAGE) {
      return dash.find(Math.max(0, text.indexOf("]("))) ? dash.start() : text.length();
    }
    int last = text.length();
    for (int from = 0; dash.find(from); from = dash.start() + 1) {
      last = dash.start();
    }
    return last;
  }

  private Message message(
      Markup markup, Phrase.Match match, List<String> tail, Language.Words language) {
    Action action = match.phrase().action;
    String source = match.get("source");
    String target = match.get("target");
    String other = match.get("other");
    if (other != null) {
      if (OUTGOING_COLOURS.contains(markup.colour())) {
        target = other;
      } else if (INCOMING_COLOURS.contains(markup.colour())) {
        source = other;
      } else {
        return notUnderstood(
            "only a colour would tell who did this to whom, and the line has lost it", markup);
      }
    }
    String weapon = weapon(match, tail);
    String amount = match.get("amount");
    return new Message.Known(
        action,
        label(source, action, weapon, true, language),
        label(target, action, weapon, false, language),
        amount == null ? Message.NONE : Integer.parseInt(amount.replace(",", "")),
        weapon,
        delivery(weapon, match.get("drone") != null),
        action == Action.DAMAGE && !tail.isEmpty()
            ? quality(tail.get(Math.min(1, tail.size() - 1)))
            : Message.NONE);
  }

  private @Nullable String weapon(Phrase.Match match, List<String> tail) {
    // An NPC's guns have no name, so a lone word after a hit is its quality.
    boolean onlyQuality =
        match.phrase().action == Action.DAMAGE
            && tail.size() == 1
            && (match.get("target") == null || quality(tail.get(0)) != Message.NONE);
    if (!tail.isEmpty() && !onlyQuality) {
      return tail.get(0);
    }
    String named = match.get("drone") == null ? match.get("weapon") : match.get("drone");
    return named == null ? null : Markup.plain(named);
  }

  private int quality(String word) {
    String bare = AFTER_QUALITY.matcher(word).replaceFirst("");
    for (Language.Words language : languages) {
      int quality = language.qualities().indexOf(bare);
      if (quality >= 0) {
        return quality;
      }
    }
    return Message.NONE;
  }

  private static Message.Delivery delivery(@Nullable String weapon, boolean owned) {
    if (weapon == null) {
      return Message.Delivery.SHIP;
    }
    if (Types.isBreacher(weapon)) {
      return Message.Delivery.BREACHER;
    }
    return owned || Types.isDrone(weapon) ? Message.Delivery.DRONE : Message.Delivery.SHIP;
  }

  private static @Nullable Label label(
      @Nullable String text,
      Action action,
      @Nullable String weapon,
      boolean acts,
      Language.Words language) {
    if (text == null) {
      return null;
    }
    Label label =
        Label.of(
            text,
            Markup.plain(text).equals(weapon)
                ? Label.Form.NPC
                : form(action, acts, weapon == null));
    if (action.family == Action.Family.TACKLE) {
      List<Label.Field> fields = label.fields();
      if (fields.size() == 1
          && language.you().contains(fields.get(0).text().replaceFirst("[!！.]$", ""))) {
        return null;
      }
    }
    return label;
  }

  private static Label.Form form(Action action, boolean acts, boolean moduleless) {
    return switch (action.family) {
      case SHOT -> {
        if (action == Action.DAMAGE) {
          yield Label.Form.DAMAGE;
        }
        yield !acts ? Label.Form.MISSED : moduleless ? Label.Form.NPC : Label.Form.SHOOTER;
      }
      case SUPPORT -> Label.Form.FRIEND;
      case CUE -> Label.Form.NOTICE;
      default -> Label.Form.OVERVIEW;
    };
  }

  private static Message notUnderstood(String reason, Markup markup) {
    return new Message.Unknown(
        "not-understood",
        reason + ", so it is left out: " + Text.quote(Markup.plain(markup.text())));
  }
}
