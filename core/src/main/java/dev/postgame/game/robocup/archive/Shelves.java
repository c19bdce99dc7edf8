package dev.postgame.game.robocup.archive;

import dev.postgame.engine.Game;
import dev.postgame.engine.ProblemLog;
import dev.postgame.game.robocup.archive.Layout.Kind;
import dev.postgame.input.Failures;
import dev.postgame.input.Head;
import dev.postgame.input.Source;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Sorts the entries of a run into the folders that they belong to. */
final class Shelves {
  private final Map<String, Folder> folders = new LinkedHashMap<>();
  private final List<Source> looseRobotLogs = new ArrayList<>();
  private final Set<String> experiments = new HashSet<>();
  private final ProblemLog problems;

  Shelves(List<Source> entries, ProblemLog problems) {
    this.problems = problems;
    for (Source entry : entries) {
      try {
        shelve(entry);
      } catch (IOException e) {
        problems.add(Failures.unreadable(entry.name(), e));
      }
    }
  }

  List<Folder> folders() {
    return List.copyOf(folders.values());
  }

  /** Returns the robot logs that have none of the usual names, and so stand alone. */
  List<Source> looseRobotLogs() {
    return looseRobotLogs;
  }

  private void shelve(Source entry) throws IOException {
    Spot spot = Spot.within(Spot.parent(entry.location()));
    boolean closed = entry.isFolder() && Layout.claim(entry) == Game.Claim.MINE_CLOSED;
    if (isExperiment(entry, closed)) {
      return;
    }
    if (!entry.isFolder()) {
      shelveFile(entry, spot);
    } else if (closed && spot.room() == Spot.Room.ROBOT) {
      robot(spot, entry).files.add(new Folder.Found(entry, Kind.OTHER, spot.room()));
    } else if (!closed && Spot.isPart(entry.location())) {
      folder(entry.location(), entry);
    } else if (!closed) {
      robot(Spot.ofRobot(entry.location()), entry);
    }
  }

  private boolean isExperiment(Source entry, boolean closed) {
    String path = "/" + entry.name() + (closed ? "/" : "");
    int at = path.toLowerCase(Locale.ROOT).indexOf("/experiments/");
    if (at < 0) {
      return false;
    }
    String folder = path.substring(1, Math.min(path.length(), at + "/experiments".length()));
    if (experiments.add(entry.root() + "/" + folder)) {
      problems.note(
          folder,
          0,
          "passed-over",
          "passed over: experiments are not games; give this folder itself to read its logs");
    }
    return true;
  }

  private void shelveFile(Source file, Spot spot) throws IOException {
    Kind kind = Layout.kind(file);
    boolean byContent =
        Layout.claim(file) == Game.Claim.NONE || (file.isNamed() && kind == Kind.OTHER);
    kind = byContent ? Layout.kind(file, Head.of(file)) : kind;
    boolean usualName = kind == Layout.kind(file);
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
        || (spot.room() == Spot.Room.ROBOT && kind != Kind.REFEREE_LOG)) {
      robot(Spot.ofRobot(Spot.parent(file.location())), file)
          .files
          .add(new Folder.Found(file, kind, Spot.Room.ROBOT));
    } else if (spot.room() == Spot.Room.ROBOT && !byContent) {
      robot(spot, file).files.add(new Folder.Found(file, Kind.OTHER, Spot.Room.ROBOT));
    } else {
      folder(spot.owner(), file).files.add(new Folder.Found(file, kind, spot.room()));
    }
  }

  private Folder folder(String location, Source witness) {
    return folders.computeIfAbsent(location, unused -> new Folder(location, witness));
  }

  private Folder robot(Spot spot, Source witness) {
    return folder(spot.owner(), witness)
        .robots
        .computeIfAbsent(spot.robot(), location -> new Folder(location, witness));
  }
}
