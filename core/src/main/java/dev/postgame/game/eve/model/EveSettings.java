package dev.postgame.game.eve.model;

import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The game's flags. */
public final class EveSettings {
  public static final Setting<String> CHANNEL =
      new Setting<>(
          "channel",
          "NAME",
          "The chat channel in which matches are called (Local).",
          String::strip);
  public static final Setting<String> CHAT_RULES =
      Setting.choice(
          "chat-rules",
          List.of("standard", "simple"),
          "How chat starts and ends a match; simple is eve-analytics' way (standard).");
  public static final Setting<List<String>> START_WORDS =
      list(
          "start-words",
          "WORDS",
          "Whole messages that start a match, with commas between them (0 and any form of go).");
  public static final Setting<List<String>> END_WORDS =
      list(
          "end-words",
          "WORDS",
          "Words that end a match, with commas between them (gf, gg, wf and the like).");
  static final Setting<Long> QUIET_GAP =
      Setting.time("quiet-gap", "The time without combat that ends a fight (120s).");
  static final Setting<Long> LONGEST_MATCH =
      Setting.time("longest-match", "How long a start in chat waits for its end (1h).");
  public static final Setting<Long> START =
      new Setting<>(
          "start",
          "UTC",
          "With --end, sets a match by hand, as in 2026-03-14T19:15:00.",
          EveTime::parse);
  public static final Setting<Long> END =
      new Setting<>("end", "UTC", "The end of the match that --start begins.", EveTime::parse);
  public static final Setting<List<String>> FLEET =
      list(
          "fleet",
          "PILOTS",
          "Pilots to put in the fleet, whatever was inferred, with commas between them.");
  public static final Setting<List<String>> OPPONENTS =
      list("opponents", "PILOTS", "Pilots to put among the opponents, likewise.");

  public static final List<Setting<?>> ALL =
      List.of(
          CHANNEL,
          CHAT_RULES,
          START_WORDS,
          END_WORDS,
          QUIET_GAP,
          LONGEST_MATCH,
          START,
          END,
          FLEET,
          OPPONENTS);

  private EveSettings() {}

  public static long quietSeconds(Settings settings) {
    return Math.max(1, settings.get(QUIET_GAP).orElse(120_000L) / 1000);
  }

  public static long longestSeconds(Settings settings) {
    return settings.get(LONGEST_MATCH).orElse(3_600_000L) / 1000;
  }

  /** The items are in lower case. */
  private static Setting<List<String>> list(String name, String label, String description) {
    return new Setting<>(
        name,
        label,
        description,
        text -> {
          List<String> items =
              Stream.of(text.split(",", -1))
                  .map(item -> item.strip().toLowerCase(Locale.ROOT))
                  .filter(item -> !item.isEmpty())
                  .toList();
          if (items.isEmpty()) {
            throw new IllegalArgumentException("give at least one, with commas between several");
          }
          return items;
        });
  }
}
