package dev.postgame.game.eve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** Writes a synthetic game log in the client's format. Times are seconds from {@link #ZERO}. */
final class Log {
  static final Instant ZERO = Instant.parse("2026-03-14T19:00:00Z");
  static final String DAMAGE_OUT = "ff00ffff";
  static final String DAMAGE_IN = "ffcc0000";
  static final String SUPPORT = "ffccff66";
  static final String DRAIN_OUT = "ff7fffff";
  static final String DRAIN_IN = "ffe57f7f";
  static final String GUN = "Heavy Pulse Laser II";
  static final String REPAIRER = "Medium Remote Armor Repairer II";
  private static final String DIM = "<color=0x77ffffff><font size=10>";
  private static final String RULE = "-".repeat(60) + "\n";

  private final Ship owner;
  private final Ship.Overview overview;
  private final StringBuilder text = new StringBuilder();

  Log(Ship owner) {
    this(owner, Ship.Overview.TAGS_ONLY);
  }

  Log(Ship owner, Ship.Overview overview) {
    this.owner = owner;
    this.overview = overview;
    text.append(
        RULE
            + "  Gamelog\n  Listener: "
            + owner.pilot()
            + "\n  Session Started: "
            + time(-600)
            + "\n"
            + RULE);
  }

  static String time(int second) {
    return ZERO.plusSeconds(second).toString().replace('-', '.').replace('T', ' ').replace("Z", "");
  }

  static String measured(String colour, String amount, String words, String label, String tail) {
    return "<color=0x"
        + colour
        + "><b>"
        + amount
        + "</b>"
        + DIM
        + " "
        + words
        + " </font><b><color=0xffffffff>"
        + label
        + "</b>"
        + DIM
        + " - "
        + tail
        + "</font>";
  }

  Log raw(String line) {
    text.append(line).append('\n');
    return this;
  }

  Log combat(int t, String message) {
    return raw("[ " + time(t) + " ] (combat) " + message);
  }

  Log notice(int t, String message) {
    return raw("[ " + time(t) + " ] (notify) " + message);
  }

  Log hit(int t, Ship source, Ship target, int amount) {
    return hit(t, source, target, amount, GUN, "Hits");
  }

  Log hit(int t, Ship source, Ship target, int amount, String weapon, String quality) {
    boolean out = source.equals(owner);
    return combat(
        t,
        "<color=0x"
            + (out ? DAMAGE_OUT : DAMAGE_IN)
            + "><b>"
            + amount
            + "</b> "
            + DIM
            + (out ? "to" : "from")
            + "</font> <b><color=0xffffffff>"
            + (out ? target : source).damageLabel()
            + "</b><font size=10><color=0x77ffffff> - "
            + weapon
            + " - "
            + quality);
  }

  Log miss(int t, Ship source, Ship target, String weapon) {
    return combat(
        t,
        (source.equals(owner)
                ? "Your " + weapon + " misses " + target.pilot()
                : source.pilot() + " misses you")
            + " completely - "
            + weapon);
  }

  Log repair(int t, Ship source, Ship target, int amount) {
    boolean out = source.equals(owner);
    return combat(
        t,
        measured(
            SUPPORT,
            "" + amount,
            "remote armor repaired " + (out ? "to" : "by"),
            overview.label(out ? target : source),
            REPAIRER));
  }

  Log repairedBy(int t, String label, int amount) {
    return combat(t, measured(SUPPORT, "" + amount, "remote armor repaired by", label, REPAIRER));
  }

  Log neut(int t, Ship source, Ship target, int amount) {
    boolean out = source.equals(owner);
    return combat(
        t,
        measured(
            out ? DRAIN_OUT : DRAIN_IN,
            amount + " GJ",
            "energy neutralized",
            overview.label(out ? target : source),
            "Medium Energy Neutralizer II"));
  }

  Log scramble(int t, Ship source, Ship target) {
    return combat(
        t,
        "<color=0xffffffff><b>Warp scramble attempt</b> "
            + DIM
            + "from</font> <color=0xffffffff><b>"
            + (source.equals(owner) ? "you" : overview.label(source))
            + "</b> "
            + DIM
            + "to <b><color=0xffffffff></font>"
            + (target.equals(owner) ? "you!" : overview.label(target)));
  }

  Log jammedBy(int t, Ship source) {
    return combat(
        t,
        DIM
            + "You're</font> <color=0xffffffff><b>jammed</b> "
            + DIM
            + "by</font> <color=0xffffffff><b>"
            + overview.label(source)
            + "</b>"
            + DIM
            + " - Multispectrum ECM II</font>");
  }

  String text() {
    return text.toString();
  }

  Path writeTo(Path folder) throws IOException {
    return Files.writeString(folder.resolve(owner.pilot() + ".txt"), text);
  }
}
