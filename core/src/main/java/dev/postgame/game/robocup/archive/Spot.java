package dev.postgame.game.robocup.archive;

import java.util.Locale;

/**
 * Where a file or folder lies in the archive's layout, going by its path alone.
 *
 * @param owner the location of the part's or the event's folder that it belongs to
 * @param robot the location of its robot's folder, in {@link Room#ROBOT}
 */
record Spot(String owner, Room room, String robot) {
  /** The places within a part's or an event's folder. */
  enum Room {
    TOP,
    VIDEOS,
    GC_LOGS,
    GAME_LOGS,
    ROBOT
  }

  private static final int DEEPEST_IN_ROOM = 3;

  /** Returns the spot of whatever lies in this folder. */
  static Spot within(String folder) {
    String above = parent(folder);
    boolean underGameLogs = room(above) == Room.GAME_LOGS;
    if (isRobot(folder) || (underGameLogs && isPart(parent(above)))) {
      return ofRobot(folder);
    }
    String at = folder;
    for (int depth = 0; depth < DEEPEST_IN_ROOM && !isPart(at); depth++, at = parent(at)) {
      if (room(at) != Room.TOP) {
        return new Spot(parent(at), room(at), "");
      }
    }
    return new Spot(folder, Room.TOP, "");
  }

  static Spot ofRobot(String folder) {
    String above = room(folder) == Room.GAME_LOGS || isPart(folder) ? folder : parent(folder);
    boolean inRoom = room(above) == Room.GAME_LOGS || (!isPart(above) && isPart(parent(above)));
    return new Spot(inRoom ? parent(above) : above, Room.ROBOT, folder);
  }

  static boolean isRobot(String location) {
    return (name(location).contains("Nao") || name(location).contains("_P"))
        && RobotName.parse(name(location)) != null;
  }

  static boolean isPart(String location) {
    String name = name(location).toLowerCase(Locale.ROOT);
    // Most folders of other games are ruled out here, before any pattern is compiled.
    return (name.contains("vs") || name.contains("hal") || name.contains("_v_"))
        && PartName.parse(name(location)).isGame();
  }

  static Room room(String location) {
    return switch (name(location).toLowerCase(Locale.ROOT)) {
      case "videos", "video" -> Room.VIDEOS;
      case "gc_logs", "gc-logs", "gclogs", "gc_log", "tcm_logs" -> Room.GC_LOGS;
      case "game_logs", "game-logs", "gamelogs", "game_log" -> Room.GAME_LOGS;
      default -> Room.TOP;
    };
  }

  static String parent(String location) {
    return location.substring(0, Math.max(0, location.lastIndexOf('/')));
  }

  static String name(String location) {
    return location.substring(location.lastIndexOf('/') + 1);
  }
}
