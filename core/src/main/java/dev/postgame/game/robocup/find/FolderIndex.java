package dev.postgame.game.robocup.find;

import dev.postgame.engine.BuiltInGame;
import dev.postgame.game.robocup.find.ArchiveLayout.Kind;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Sorts the entries of a run into the folders that they belong to. */
final class FolderIndex {
  private final Map<String, ArchiveFolder> folders = new LinkedHashMap<>();
  private final List<InputFile> looseRobotLogs = new ArrayList<>();
  private final Set<String> experiments = new HashSet<>();
  private final ProblemLog problems;

  FolderIndex(List<InputFile> entries, ProblemLog problems) {
    this.problems = problems;
    for (InputFile entry : entries) {
      try {
        sort(entry);
      } catch (IOException e) {
        problems.add(IoFailures.unreadable(entry.name(), e));
      }
    }
  }

  List<ArchiveFolder> folders() {
    return List.copyOf(folders.values());
  }

  /** Returns the robot logs that have none of the usual names, and so stand alone. */
  List<InputFile> looseRobotLogs() {
    return looseRobotLogs;
  }

  private void sort(InputFile entry) throws IOException {
    ArchivePath place = ArchivePath.within(ArchivePath.parent(entry.location()));
    boolean closed =
        entry.isFolder() && ArchiveLayout.claim(entry) == BuiltInGame.Claim.MINE_CLOSED;
    if (isExperiment(entry, closed)) {
      return;
    }
    if (!entry.isFolder()) {
      sortFile(entry, place);
    } else if (closed && place.section() == ArchivePath.Section.ROBOT) {
      robot(place, entry).files.add(new ArchiveFolder.Found(entry, Kind.OTHER, place.section()));
    } else if (!closed && ArchivePath.isPart(entry.location())) {
      folder(entry.location(), entry);
    } else if (!closed) {
      robot(ArchivePath.ofRobot(entry.location()), entry);
    }
  }

  private boolean isExperiment(InputFile entry, boolean closed) {
    String path = "/" + entry.name() + (closed ? "/" : "");
    int at = path.toLowerCase(Locale.ROOT).indexOf("/experiments/");
    if (at < 0) {
      return false;
    }
    String folder = path.substring(1, Math.min(path.length(), at + "/experiments".length()));
    if (experiments.add(entry.source() + "/" + folder)) {
      problems.note(
          folder,
          0,
          "passed-over",
          "passed over: experiments are not games; give this folder itself to read its logs");
    }
    return true;
  }

  private void sortFile(InputFile file, ArchivePath place) throws IOException {
    Kind kind = ArchiveLayout.kind(file);
    boolean byContent =
        ArchiveLayout.claim(file) == BuiltInGame.Claim.NONE
            || (file.isNamed() && kind == Kind.OTHER);
    kind = byContent ? ArchiveLayout.kind(file, FileHead.of(file)) : kind;
    boolean usualName = kind == ArchiveLayout.kind(file);
    if (kind == Kind.TEAM_MONITOR) {
      problems.add(
          new Problem(
              file.name(),
              null,
              file.isNamed() ? Severity.ERROR : Severity.NOTE,
              "unsupported",
              "this is a TeamCommunicationMonitor log, which only that year's release of the monitor can read"));
    } else if (kind == Kind.OTHER && byContent) {
      problems.error(
          file.name(),
          0,
          "unrecognised",
          file.size() == 0
              ? "it is empty"
              : "it is neither a GameController's log nor a robot's game.log or sensor.log");
    } else if (kind == Kind.ROBOT_LOG && !usualName) {
      looseRobotLogs.add(file);
    } else if (kind == Kind.ROBOT_LOG
        || kind == Kind.ROBOT_INFO
        || (place.section() == ArchivePath.Section.ROBOT && kind != Kind.REFEREE_LOG)) {
      robot(ArchivePath.ofRobot(ArchivePath.parent(file.location())), file)
          .files
          .add(new ArchiveFolder.Found(file, kind, ArchivePath.Section.ROBOT));
    } else if (place.section() == ArchivePath.Section.ROBOT && !byContent) {
      robot(place, file)
          .files
          .add(new ArchiveFolder.Found(file, Kind.OTHER, ArchivePath.Section.ROBOT));
    } else {
      folder(place.owner(), file).files.add(new ArchiveFolder.Found(file, kind, place.section()));
    }
  }

  private ArchiveFolder folder(String location, InputFile inside) {
    return folders.computeIfAbsent(location, unused -> new ArchiveFolder(location, inside));
  }

  private ArchiveFolder robot(ArchivePath place, InputFile inside) {
    return folder(place.owner(), inside)
        .robots
        .computeIfAbsent(place.robot(), location -> new ArchiveFolder(location, inside));
  }
}
