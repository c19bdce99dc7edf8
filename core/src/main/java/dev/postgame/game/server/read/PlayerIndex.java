package dev.postgame.game.server.read;

import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.model.SteamAccount;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows players by their accounts, whatever their names, slots and sides. */
final class PlayerIndex {
  /** What follows a name in {@code Name<slot><account><side>}. */
  private static final Pattern SUFFIX =
      Pattern.compile("<-?\\d{1,9}><([^<>\"]{0,64})>(?:<([A-Za-z ]{0,16})>)?\\z");

  /** Not {@code BOT}, {@code STEAM_ID_LAN} or account 0, which many may share. */
  private static final Pattern OWN_ACCOUNT =
      Pattern.compile("(?!\\[\\w:\\d:0]|STEAM_\\d:0:0$).*\\d.*");

  private static final int LONGEST_SUFFIX = 100;
  private static final List<String> SIDES_OF_ANY_GAME =
      Stream.of(SideNames.CS2, SideNames.TF2).flatMap(sides -> sides.names().stream()).toList();

  private final SideNames sides;
  private final Map<String, TrackedPlayer> byId = new HashMap<>();
  private final Map<String, TrackedPlayer> gameSpellings = new HashMap<>();
  private final Map<String, TrackedPlayer> oldSpellings = new HashMap<>();
  private boolean metOtherGame;

  PlayerIndex(SideNames sides) {
    this.sides = sides;
  }

  /** Returns the player that this text names, or null if it names none. */
  @Nullable PlayerMention parse(String text) {
    Matcher suffix = SUFFIX.matcher(text);
    if (!suffix.find(Math.max(0, text.length() - LONGEST_SUFFIX))) {
      return null;
    }
    String name = text.substring(0, suffix.start());
    String account = suffix.group(1);
    String id = OWN_ACCOUNT.matcher(account).matches() ? account : account + ":" + name;
    TrackedPlayer person = byId.computeIfAbsent(id, TrackedPlayer::new);
    if (SteamAccount.number(id) != 0) {
      match(person, String.valueOf(SteamAccount.number(id)));
      match(person, text.substring(0, suffix.start(1)));
    }
    int side = sides.of(suffix.group(2));
    metOtherGame |=
        side == SideNames.NONE && SIDES_OF_ANY_GAME.contains(String.valueOf(suffix.group(2)));
    return new PlayerMention(person, name, side);
  }

  /** Returns whether anyone so far was on a side that this game does not have. */
  boolean metOtherGame() {
    return metOtherGame;
  }

  /** Finds the two spellings of one account by what they share: its number, or a name and slot. */
  private void match(TrackedPlayer person, String shared) {
    boolean old = person.id.startsWith("STEAM_");
    (old ? oldSpellings : gameSpellings).put(shared, person);
    if (gameSpellings.containsKey(shared) && oldSpellings.containsKey(shared)) {
      oldSpellings.get(shared).respelled = true;
    }
  }
}
