package dev.postgame.game.robocup.model;

import dev.postgame.spi.Setting;
import java.util.List;

/** The game's flags. */
public final class RoboCupSettings {
  public static final Setting<Boolean> NO_ROBOT_LOGS =
      Setting.toggle(
          "no-robot-logs", "Leave the robots' logs unread, for a quick look between games.");
  public static final Setting<String> OWN_TEAM =
      new Setting<>(
          "own-team",
          "NAME",
          "The team whose archive this is (default: the one in most games with robot logs).",
          name -> name);
  public static final Setting<String> PITCH =
      Setting.choice(
          "pitch",
          List.of("spl", "s", "m", "l"),
          "The size of the RoboCup pitch (default: by league, division and where robots went).");
  public static final List<Setting<?>> ALL = List.of(NO_ROBOT_LOGS, OWN_TEAM, PITCH);

  private RoboCupSettings() {}
}
