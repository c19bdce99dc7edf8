package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.model.archive.PartName;
import dev.postgame.game.robocup.model.archive.RobotFolderName;
import java.util.Locale;

/**
 * Where a file or folder lies in the archive's layout, going by its path alone.
 *
 * @param owner the location of the part's or the event's folder that it belongs to
 * @param robot the location of its robot's folder, in {@link Section#ROBOT}
 */
record ArchivePath(String owner, Section section, String robot) {
  /** The places within a part's or an event's folder. */
  enum Section {
    TOP,
    VIDEOS,
    GC_LOGS,
    GAME_LOGS,
    ROBOT
  }

  private static final int DEEPEST_IN_SECTION = 3;

  /** Returns the place of whatever lies in this folder. */
  static ArchivePath within(String folder) {
    String above = parent(folder);
    boolean underGameLogs = section(above) == Section.GAME_LOGS;
    if (isRobot(folder) || (underGameLogs && isPart(parent(above)))) {
      return ofRobot(folder);
    }
    String at = folder;
    for (int depth = 0; depth < DEEPEST_IN_SECTION && !isPart(at); depth++, at = parent(at)) {
      if (section(at) != Section.TOP) {
        return new ArchivePath(parent(at), section(at), "");
      }
    }
    return new ArchivePath(folder, Section.TOP, "");
  }

  static ArchivePath ofRobot(String folder) {
    String above = section(folder) == Section.GAME_LOGS || isPart(folder) ? folder : parent(folder);
    boolean inSection =
        section(above) == Section.GAME_LOGS || (!isPart(above) && isPart(parent(above)));
    return new ArchivePath(inSection ? parent(above) : above, Section.ROBOT, folder);
  }

  static boolean isRobot(String location) {
    return (name(location).contains("Nao") || name(location).contains("_P"))
        && RobotFolderName.parse(name(location)) != null;
  }

  static boolean isPart(String location) {
    String name = name(location).toLowerCase(Locale.ROOT);
    // Most folders of other games are ruled out here, before any pattern is compiled.
    return (name.contains("vs") || name.contains("hal") || name.contains("_v_"))
        && PartName.parse(name(location)).isGame();
  }

  static Section section(String location) {
    return switch (name(location).toLowerCase(Locale.ROOT)) {
      case "videos", "video" -> Section.VIDEOS;
      case "gc_logs", "gc-logs", "gclogs", "gc_log", "tcm_logs" -> Section.GC_LOGS;
      case "game_logs", "game-logs", "gamelogs", "game_log" -> Section.GAME_LOGS;
      default -> Section.TOP;
    };
  }

  static String parent(String location) {
    return location.substring(0, Math.max(0, location.lastIndexOf('/')));
  }

  static String name(String location) {
    return location.substring(location.lastIndexOf('/') + 1);
  }
}
