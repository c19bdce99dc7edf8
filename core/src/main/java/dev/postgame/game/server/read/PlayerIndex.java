package dev.postgame.game.server.read;

import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.model.SteamAccount;
import dev.postgame.input.TextDecoder;
import java.nio.charset.StandardCharsets;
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

  /** The same with any bytes for an account, such as {@code <none>}. */
  private static final Pattern GARBLED_SUFFIX =
      Pattern.compile("(?s)<-?\\d{1,9}><((?:(?!<\\d+><).){0,64}?)>(?:<([A-Za-z ]{0,16})>)?\\z");

  private static final Pattern OWN_ACCOUNT =
      Pattern.compile("\\[\\w:\\d:[1-9][\\d:]*]|[A-Z]+_\\d:(?!0:0$)\\d:\\d+|\\d{15,20}");

  /** One that many may have, such as {@code STEAM_ID_LAN} or account 0. */
  private static final Pattern SHARED_ACCOUNT =
      Pattern.compile("[A-Z]+_ID_LAN|UNKNOWN|\\[\\w:\\d:0]|[A-Z]+_\\d:0:0");

  private static final String BOT = "BOT";
  private static final int LONGEST_SUFFIX = 100;
  private static final List<String> SIDES_OF_ANY_GAME =
      Stream.of(SideNames.CS2, SideNames.TF2).flatMap(sides -> sides.names().stream()).toList();

  private final SideNames sides;
  private final Map<String, TrackedPlayer> byId = new HashMap<>();
  private final Map<String, TrackedPlayer> byNameAndSlot = new HashMap<>();
  private final Map<String, TrackedPlayer> byName = new HashMap<>();
  private final Map<String, TrackedPlayer> gameSpellings = new HashMap<>();
  private final Map<String, TrackedPlayer> oldSpellings = new HashMap<>();
  private boolean metOtherGame;

  PlayerIndex(SideNames sides) {
    this.sides = sides;
  }

  /** Returns the player that this text names, or null if it names none. */
  @Nullable PlayerMention parse(String text) {
    Matcher suffix = SUFFIX.matcher(text);
    int from = Math.max(0, text.indexOf('<', text.length() - LONGEST_SUFFIX));
    if (!suffix.find(from) && !suffix.usePattern(GARBLED_SUFFIX).find(from)) {
      return null;
    }
    String name = text.substring(0, suffix.start());
    String nameAndSlot = text.substring(0, suffix.start(1));
    String account = suffix.group(1);
    int side = sides.of(suffix.group(2));
    metOtherGame |=
        side == SideNames.NONE && SIDES_OF_ANY_GAME.contains(String.valueOf(suffix.group(2)));

    // Some kinds of line give another slot, so the name alone must do for them.
    TrackedPlayer namesake = byNameAndSlot.getOrDefault(nameAndSlot, byName.get(name));
    String id = id(account, name, namesake);
    if (id == null) {
      TrackedPlayer person = namesake == null ? new TrackedPlayer("") : namesake;
      byName.putIfAbsent(name, person);
      return new PlayerMention(person, name, side, true);
    }
    TrackedPlayer person = byId.computeIfAbsent(id, unused -> identify(id, namesake, nameAndSlot));
    byNameAndSlot.put(nameAndSlot, person);
    byNameAndSlot.put(besideStrayBytes(nameAndSlot), person);
    byName.put(name, person);
    byName.put(besideStrayBytes(name), person);
    long steamNumber = SteamAccount.number(id);
    if (steamNumber != 0) {
      match(person, String.valueOf(steamNumber));
      match(person, nameAndSlot);
    }
    return new PlayerMention(person, name, side, false);
  }

  /** Returns whether anyone so far was on a side that this game does not have. */
  boolean metOtherGame() {
    return metOtherGame;
  }

  /** Returns null for an account that tells nothing of who it is. */
  private static @Nullable String id(
      String account, String name, @Nullable TrackedPlayer namesake) {
    if (OWN_ACCOUNT.matcher(account).matches()) {
      return account;
    }
    String id = account + ":" + name;
    boolean knownOtherwise = namesake != null && namesake.isIdentified() && !namesake.id.equals(id);
    return account.equals(BOT) || (!knownOtherwise && SHARED_ACCOUNT.matcher(account).matches())
        ? id
        : null;
  }

  /** A new account takes over what was done under its name while it was pending or shared. */
  private TrackedPlayer identify(String id, @Nullable TrackedPlayer namesake, String nameAndSlot) {
    boolean shared =
        namesake != null
            && namesake.equals(byNameAndSlot.get(nameAndSlot))
            && !OWN_ACCOUNT.matcher(namesake.id).matches()
            && !namesake.id.startsWith(BOT);
    if (namesake == null || (namesake.isIdentified() && !shared)) {
      return new TrackedPlayer(id);
    }
    namesake.id = id;
    return namesake;
  }

  /** Stray bytes in an account are seldom UTF-8, and then the name before them is misread too. */
  private static String besideStrayBytes(String name) {
    byte[] bytes = (name + "??").getBytes(StandardCharsets.UTF_8);
    if (bytes.length == name.length() + 2) {
      // ASCII reads the same either way.
      return name;
    }
    bytes[bytes.length - 2] = (byte) 0xff;
    String misread = TextDecoder.decode(bytes, 0, bytes.length);
    return misread.substring(0, misread.length() - 2);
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
