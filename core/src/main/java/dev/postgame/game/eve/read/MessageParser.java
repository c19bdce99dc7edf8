package dev.postgame.game.eve.read;

import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.ItemTypes;
import dev.postgame.game.eve.model.ShotSource;
import dev.postgame.model.Problem;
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
  private static final Pattern FULL_STOP = Pattern.compile("\\*?\\.$");
  private static final Pattern AFTER_QUALITY = Pattern.compile(" \\(.*");
  private static final Set<String> DAMAGE_COLOURS = Set.of("ff00ffff", "ffcc0000");
  private static final Set<String> DRAIN_COLOURS = Set.of("ff7fffff", "ffe57f7f");
  private static final String SUPPORT_COLOUR = "ffccff66";
  private static final Set<String> OUTGOING_COLOURS = Set.of("ff00ffff", "ff7fffff", "ffffffff");
  private static final Set<String> INCOMING_COLOURS =
      Set.of("ffcc0000", "ffe57f7f", StrippedMarkup.DIM);

  /** The client's damage words have changed more than once, and its colours have not. */
  private static final PhraseTemplate ANY_DAMAGE =
      new PhraseTemplate(CombatKind.DAMAGE, "{amount} {*}{other}");

  private static final LogMessage NO_CUE = new LogMessage.Unknown("", "");

  private final List<ClientLanguage.Words> languages;

  /** The other languages are tried too, as clients leave some lines untranslated. */
  MessageParser(ClientLanguage first) {
    languages =
        Stream.concat(Stream.of(first), Stream.of(ClientLanguage.values()))
            .distinct()
            .map(ClientLanguage::words)
            .toList();
  }

  LogMessage parse(String message, boolean combat) {
    StrippedMarkup markup = StrippedMarkup.of(message);
    LogMessage parsed = markup.text().length() > MOST_CHARS ? null : byWords(markup, combat);
    if (parsed != null) {
      return parsed;
    }
    return combat ? notUnderstood("this combat line is not understood", markup) : NO_CUE;
  }

  private @Nullable LogMessage byWords(StrippedMarkup markup, boolean combat) {
    for (ClientLanguage.Words language : languages) {
      for (PhraseTemplate phrase : language.phrases()) {
        if (phrase.kind.isCombat() == combat
            && phrase.mayBeIn(markup.text())
            && (!combat || suits(markup.colour(), phrase.kind))) {
          LogMessage message = read(markup, phrase, language);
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

  private static boolean suits(String colour, CombatKind kind) {
    if (DAMAGE_COLOURS.contains(colour)) {
      return kind.family == CombatKind.Family.SHOT;
    }
    if (DRAIN_COLOURS.contains(colour)) {
      // The client's second set of repair messages has this colour too.
      return kind.family == CombatKind.Family.DRAIN || kind.family == CombatKind.Family.SUPPORT;
    }
    return !colour.equals(SUPPORT_COLOUR) || kind.family == CombatKind.Family.SUPPORT;
  }

  private @Nullable LogMessage read(
      StrippedMarkup whole, PhraseTemplate phrase, ClientLanguage.Words language) {
    StrippedMarkup markup = phrase.withoutEnding(whole);
    if (markup == null) {
      return null;
    }
    String text = markup.text();
    int cut = tailOf(markup, phrase.kind);
    PhraseTemplate.Captures match = phrase.match(text.substring(0, cut));
    if (match == null && cut < text.length() && !phrase.startsWithAmount()) {
      cut = text.length();
      match = phrase.match(text);
    }
    if (match == null) {
      return null;
    }
    List<String> tail =
        DASH.splitAsStream(" " + text.substring(cut).stripLeading())
            .map(part -> FULL_STOP.matcher(StrippedMarkup.plain(part)).replaceFirst(""))
            .filter(part -> !part.isEmpty())
            .toList();
    return message(markup, match, tail, language);
  }

  /**
   * Returns where the " - module - quality" after the phrase begins. A label may hold dashes too.
   */
  private static int tailOf(StrippedMarkup markup, CombatKind kind) {
    String text = markup.text();
    if (kind.family == CombatKind.Family.TACKLE || !kind.isCombat()) {
      return text.length();
    }
    if (markup.tail() >= 0) {
      return markup.tail();
    }
    Matcher dash = DASH.matcher(text);
    if (kind == CombatKind.DAMAGE) {
      return dash.find(Math.max(0, text.indexOf("]("))) ? dash.start() : text.length();
    }
    int last = text.length();
    for (int from = 0; dash.find(from); from = dash.start() + 1) {
      last = dash.start();
    }
    return last;
  }

  private LogMessage message(
      StrippedMarkup markup,
      PhraseTemplate.Captures match,
      List<String> tail,
      ClientLanguage.Words language) {
    CombatKind kind = match.phrase().kind;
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
    return new LogMessage.Known(
        kind,
        label(source, kind, weapon, true, language),
        label(target, kind, weapon, false, language),
        amount == null ? LogMessage.NONE : Integer.parseInt(amount.replace(",", "")),
        weapon,
        delivery(weapon, match.get("drone") != null),
        kind == CombatKind.DAMAGE && !tail.isEmpty()
            ? quality(tail.get(Math.min(1, tail.size() - 1)))
            : LogMessage.NONE);
  }

  private @Nullable String weapon(PhraseTemplate.Captures match, List<String> tail) {
    // An NPC's guns have no name, so a lone word after a hit is its quality.
    boolean onlyQuality =
        match.phrase().kind == CombatKind.DAMAGE
            && tail.size() == 1
            && (match.get("target") == null || quality(tail.get(0)) != LogMessage.NONE);
    if (!tail.isEmpty() && !onlyQuality) {
      return tail.get(0);
    }
    String named = match.get("drone") == null ? match.get("weapon") : match.get("drone");
    return named == null ? null : StrippedMarkup.plain(named);
  }

  private int quality(String word) {
    String bare = AFTER_QUALITY.matcher(word).replaceFirst("");
    for (ClientLanguage.Words language : languages) {
      int quality = language.qualities().indexOf(bare);
      if (quality >= 0) {
        return quality;
      }
    }
    return LogMessage.NONE;
  }

  private static ShotSource delivery(@Nullable String weapon, boolean owned) {
    if (weapon == null) {
      return ShotSource.SHIP;
    }
    if (ItemTypes.isBreacher(weapon)) {
      return ShotSource.BREACHER;
    }
    return owned || ItemTypes.isDrone(weapon) ? ShotSource.DRONE : ShotSource.SHIP;
  }

  private static @Nullable ShipLabel label(
      @Nullable String text,
      CombatKind kind,
      @Nullable String weapon,
      boolean acts,
      ClientLanguage.Words language) {
    if (text == null) {
      return null;
    }
    ShipLabel label =
        ShipLabel.of(
            text,
            StrippedMarkup.plain(text).equals(weapon)
                ? ShipLabel.Form.NPC
                : form(kind, acts, weapon == null));
    if (kind.family == CombatKind.Family.TACKLE) {
      List<ShipLabel.Field> fields = label.fields();
      if (fields.size() == 1
          && language.you().contains(fields.get(0).text().replaceFirst("[!！.]$", ""))) {
        return null;
      }
    }
    return label;
  }

  private static ShipLabel.Form form(CombatKind kind, boolean acts, boolean moduleless) {
    return switch (kind.family) {
      case SHOT -> {
        if (kind == CombatKind.DAMAGE) {
          yield ShipLabel.Form.DAMAGE;
        }
        yield !acts
            ? ShipLabel.Form.MISSED
            : moduleless ? ShipLabel.Form.NPC : ShipLabel.Form.SHOOTER;
      }
      case SUPPORT -> ShipLabel.Form.FRIEND;
      case CUE -> ShipLabel.Form.NOTICE;
      default -> ShipLabel.Form.OVERVIEW;
    };
  }

  private static LogMessage notUnderstood(String reason, StrippedMarkup markup) {
    return new LogMessage.Unknown(
        "not-understood",
        reason + ", so it is left out: " + Problem.quote(StrippedMarkup.plain(markup.text())));
  }
}
