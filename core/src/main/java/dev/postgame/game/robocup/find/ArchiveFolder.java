package dev.postgame.game.robocup.find;

import dev.postgame.input.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A part's, an event's or a robot's folder, with what was found in it. */
public final class ArchiveFolder {
  /** A file, and the room of the folder that it was found in. */
  public record Found(InputFile file, ArchiveLayout.Kind kind, ArchivePath.Section room) {}

  final String location;
  public final List<Found> files = new ArrayList<>();
  final Map<String, ArchiveFolder> robots = new TreeMap<>();
  private final String shownAs;
  private final boolean walked;
  private final boolean belowRoot;
  private final InputFile witness;

  /** Makes the folder at a location from an entry that is the folder, or lies somewhere in it. */
  ArchiveFolder(String location, InputFile witness) {
    int beyond = witness.location().length() - location.length();
    this.location = location;
    this.witness = witness;
    this.belowRoot = !witness.isNamed() && witness.name().length() > beyond;
    this.walked = beyond == 0 || (!witness.isNamed() && witness.name().length() + 1 >= beyond);
    this.shownAs =
        belowRoot ? witness.name().substring(0, witness.name().length() - beyond) : name();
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
        Stream.concat(Stream.of(witness), files.stream().map(Found::file)),
        robots.values().stream().flatMap(ArchiveFolder::sources));
  }
}
