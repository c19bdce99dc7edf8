package dev.postgame.game.robocup.find;

import dev.postgame.engine.BuiltInGame.Claim;
import dev.postgame.game.robocup.model.archive.PartName;
import dev.postgame.game.robocup.read.ScheduleReader;
import dev.postgame.game.robocup.read.referee.RefereeLogReader;
import dev.postgame.game.robocup.read.robot.RobotLogReader;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the archive's files and folders from those of other games, without opening one. */
public final class ArchiveLayout {
  /** What a file is, going by its name. */
  enum Kind {
    COMMENT,
    SCHEDULE,
    VIDEO,
    TEAM_MONITOR,
    REFEREE_LOG,
    ROBOT_LOG,
    ROBOT_INFO,
    OTHER
  }

  private static final Set<String> VIDEO_EXTENSIONS =
      Set.of("mp4", "webm", "mov", "mkv", "avi", "m4v", "mts", "url");

  private ArchiveLayout() {}

  public static Claim claim(InputFile entry) {
    ArchivePath place = ArchivePath.within(ArchivePath.parent(entry.location()));
    if (entry.isFolder()) {
      return claimFolder(entry, place);
    }
    boolean inPart = ArchivePath.isPart(place.owner());
    boolean ofRobot =
        place.section() == ArchivePath.Section.ROBOT
            && (ArchivePath.isRobot(place.robot())
                || kind(entry) != Kind.OTHER
                || entry.fileName().equals("config.zip"));
    boolean mine =
        ofRobot
            || switch (kind(entry)) {
              case ROBOT_INFO, TEAM_MONITOR -> true;
              case REFEREE_LOG -> place.section() == ArchivePath.Section.GC_LOGS;
              case ROBOT_LOG -> place.section() == ArchivePath.Section.GAME_LOGS && inPart;
              case VIDEO ->
                  inPart || isEventLike(place.owner()) || ArchivePath.isPart(entry.stem());
              case COMMENT ->
                  inPart
                      || isEventLike(place.owner())
                      || place.section() == ArchivePath.Section.GC_LOGS
                      || holdsGames(entry, place.owner());
              case SCHEDULE -> holdsGames(entry, place.owner());
              case OTHER -> false;
            };
    return mine ? Claim.MINE : Claim.NONE;
  }

  private static Claim claimFolder(InputFile folder, ArchivePath place) {
    String name = folder.fileName().toLowerCase(Locale.ROOT);
    boolean inPart = ArchivePath.isPart(place.owner());
    boolean closed =
        !folder.isNamed()
            && ((place.section() == ArchivePath.Section.ROBOT
                    && ArchivePath.isRobot(place.robot())
                    && !ArchivePath.isRobot(folder.location()))
                || (name.equals("extracted")
                    && (inPart
                        || (isEventLike(place.owner()) && holdsGames(folder, place.owner()))))
                || (name.equals("experiments") && holdsGames(folder, place.owner())));
    if (closed) {
      return Claim.MINE_CLOSED;
    }
    return (ArchivePath.isPart(folder.location()) && !holdsOnlyStrangers(folder))
            || ArchivePath.isRobot(folder.location())
            || (inPart && place.section() == ArchivePath.Section.GAME_LOGS)
        ? Claim.MINE
        : Claim.NONE;
  }

  /** Returns whether a file that was not claimed is one of the archive's after all. */
  public static boolean recognises(InputFile file, FileHead head) {
    return kind(file, head) != Kind.OTHER;
  }

  static Kind kind(InputFile file, FileHead head) {
    if (head.isEmpty()) {
      return Kind.OTHER;
    }
    if (RobotLogReader.recognises(head.bytes())) {
      return Kind.ROBOT_LOG;
    }
    if (RefereeLogReader.recognises(head)) {
      return Kind.REFEREE_LOG;
    }
    return file.stem().equalsIgnoreCase("matches") && ScheduleReader.recognises(head)
        ? Kind.SCHEDULE
        : Kind.OTHER;
  }

  /** Returns the file's name in lower case, with its extension put back if it is known by name. */
  static String usualName(InputFile file) {
    String name = file.fileName().toLowerCase(Locale.ROOT);
    return switch (name) {
      case "game", "sensor", "combined" -> name + ".log";
      case "nao" -> "nao.info";
      case "comments" -> "comments.txt";
      default -> name;
    };
  }

  static Kind kind(InputFile file) {
    String name = usualName(file);
    String extension = file.extension();
    return switch (name) {
      case "comments.txt", "comment.txt" -> Kind.COMMENT;
      case "matches.csv" -> Kind.SCHEDULE;
      case "nao.info" -> Kind.ROBOT_INFO;
      case "game.log", "sensor.log", "combined.log" -> Kind.ROBOT_LOG;
      default -> {
        if (name.startsWith("teamcomm_") && extension.equals("log")) {
          yield Kind.TEAM_MONITOR;
        }
        boolean refereeLog =
            extension.equals("yaml")
                || extension.equals("yml")
                || (name.startsWith("log_") && extension.equals("txt"));
        yield refereeLog
            ? Kind.REFEREE_LOG
            : VIDEO_EXTENSIONS.contains(extension) ? Kind.VIDEO : Kind.OTHER;
      }
    };
  }

  /** Events are named after their year or first day. */
  static boolean isEventLike(String location) {
    String name = ArchivePath.name(location);
    return name.length() > 5
        && name.startsWith("20")
        && Character.isDigit(name.charAt(3))
        && "-_".indexOf(name.charAt(4)) >= 0;
  }

  /** Looks on disk at what else a folder above the entry holds; in a zip, its name has to do. */
  private static boolean holdsGames(InputFile entry, String owner) {
    Path path = entry.path();
    if (path == null) {
      return isEventLike(owner) && !entry.extension().equals("csv");
    }
    Path folder = path.toAbsolutePath().normalize();
    for (String at = entry.location();
        at.length() > owner.length() && folder.getParent() != null;
        at = ArchivePath.parent(at)) {
      folder = folder.getParent();
    }
    return children(folder).stream()
        .map(child -> String.valueOf(child.getFileName()))
        .anyMatch(name -> ArchivePath.isPart(name) && PartName.parse(name).hasPart());
  }

  /**
   * Other games' folders are named after two teams too. If this one has a file of ours, that file
   * tells of it.
   */
  private static boolean holdsOnlyStrangers(InputFile folder) {
    Path path = folder.path();
    List<Path> children = path == null ? List.of() : children(path);
    return children.stream()
            .anyMatch(
                child ->
                    Files.isRegularFile(child)
                        && !isSystemFile(String.valueOf(child.getFileName())))
        && children.stream()
            .map(child -> String.valueOf(child.getFileName()))
            .noneMatch(
                name ->
                    ArchivePath.section(name) != ArchivePath.Section.TOP
                        || name.equals("extracted"));
  }

  private static boolean isSystemFile(String name) {
    return name.startsWith(".") || name.equals("Thumbs.db") || name.equals("desktop.ini");
  }

  /** The walk reports a folder that cannot be listed. */
  private static List<Path> children(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList();
    } catch (IOException | UncheckedIOException unlisted) {
      return List.of();
    }
  }
}
