package dev.postgame.game.server.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Steam accounts, which logs spell in two ways. */
public final class SteamAccount {

  private static final Pattern STEAM_3 = Pattern.compile("\\[U:1:(\\d{1,10})]");
  private static final Pattern STEAM_2 = Pattern.compile("STEAM_\\d:([01]):(\\d{1,10})");

  private SteamAccount() {}

  /** Returns the number of the Steam account with this id, or 0. */
  public static long number(String id) {
    Matcher modern = STEAM_3.matcher(id);
    if (modern.matches()) {
      return Long.parseLong(modern.group(1));
    }
    Matcher old = STEAM_2.matcher(id);
    return old.matches() ? 2 * Long.parseLong(old.group(2)) + Long.parseLong(old.group(1)) : 0;
  }
}
