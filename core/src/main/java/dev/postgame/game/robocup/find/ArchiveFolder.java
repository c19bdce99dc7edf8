package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.model.archive.RobotFiles;
import dev.postgame.game.robocup.model.archive.RobotFolderName;
import dev.postgame.input.InputFile;
import dev.postgame.input.UnsupportedFormats;
import dev.postgame.spi.ProblemLog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part's, an event's or a robot's folder, with what was found in it. */
final class ArchiveFolder {
  /** A file, and the section of the folder that it was found in. */
  record Found(InputFile file, ArchiveLayout.Kind kind, ArchivePath.Section section) {
    void passOver(ProblemLog problems) {
      problems.note(file.name(), 0, "passed-over", "passed over: " + UnsupportedFormats.UNKNOWN);
    }
  }

  final String location;
  final List<Found> files = new ArrayList<>();
  final Map<String, ArchiveFolder> robots = new TreeMap<>();
  private final String shownAs;
  private final boolean walked;
  private final boolean belowRoot;
  private final InputFile inside;

  /** Makes the folder at a location from an entry that is the folder, or lies somewhere in it. */
  ArchiveFolder(String location, InputFile inside) {
    int beyond = inside.location().length() - location.length();
    this.location = location;
    this.inside = inside;
    this.belowRoot = !inside.isNamed() && inside.name().length() > beyond;
    this.walked = beyond == 0 || (!inside.isNamed() && inside.name().length() + 1 >= beyond);
    this.shownAs = belowRoot ? inside.name().substring(0, inside.name().length() - beyond) : name();
  }

  String name() {
    return ArchivePath.name(location);
  }

  /** Returns the folder's path as problems give it. */
  String shownAs() {
    return shownAs;
  }

  /** Returns whether all that it holds was seen, because the search began at it or above it. */
  boolean isWalked() {
    return walked;
  }

  /** Returns whether the folders beside it were seen too. */
  boolean isBelowRoot() {
    return belowRoot;
  }

  List<InputFile> files(ArchiveLayout.Kind kind) {
    return files.stream().filter(found -> found.kind == kind).map(Found::file).toList();
  }

  boolean hasLogs() {
    return !files(ArchiveLayout.Kind.REFEREE_LOG).isEmpty()
        || !files(ArchiveLayout.Kind.ROBOT_LOG).isEmpty()
        || robots.values().stream().anyMatch(ArchiveFolder::hasLogs);
  }

  /** Returns everything that a result may depend on. */
  Stream<InputFile> sources() {
    return Stream.concat(
        Stream.concat(Stream.of(inside), files.stream().map(Found::file)),
        robots.values().stream().flatMap(ArchiveFolder::sources));
  }

  /** Returns what it holds, if it is a robot's folder. */
  RobotFiles robotFiles() {
    InputFile game = find("game.log");
    InputFile combined = find("combined.log");
    InputFile gameLog = game == null || (game.size() == 0 && combined != null) ? combined : game;
    InputFile sensorLog = find("sensor.log");
    InputFile info = find("nao.info");
    List<InputFile> used = Arrays.asList(gameLog, sensorLog, info);
    List<String> unread =
        files.stream()
            .filter(
                found -> found.kind() != ArchiveLayout.Kind.COMMENT && !used.contains(found.file()))
            .map(found -> found.file().fileName())
            .toList();
    RobotFolderName name = RobotFolderName.parse(name());
    name = name == null ? RobotFolderName.parse(RobotFolderName.corrected(name())) : name;
    return new RobotFiles(
        shownAs(), name == null ? RobotFolderName.UNKNOWN : name, gameLog, sensorLog, info, unread);
  }

  private @Nullable InputFile find(String name) {
    return files.stream()
        .map(Found::file)
        .filter(file -> ArchiveLayout.usualName(file).equals(name))
        .findFirst()
        .orElse(null);
  }
}
