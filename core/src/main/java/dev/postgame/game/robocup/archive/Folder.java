package dev.postgame.game.robocup.archive;

import dev.postgame.input.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A part's, an event's or a robot's folder, with what was found in it. */
public final class Folder {
  /** A file, and the room of the folder that it was found in. */
  record Found(Source file, Layout.Kind kind, Spot.Room room) {}

  final String location;
  final List<Found> files = new ArrayList<>();
  final Map<String, Folder> robots = new TreeMap<>();
  private final String shownAs;
  private final boolean walked;
  private final boolean belowRoot;
  private final Source witness;

  /** Makes the folder at a location from an entry that is the folder, or lies somewhere in it. */
  Folder(String location, Source witness) {
    int beyond = witness.location().length() - location.length();
    this.location = location;
    this.witness = witness;
    this.belowRoot = !witness.isNamed() && witness.name().length() > beyond;
    this.walked = beyond == 0 || (!witness.isNamed() && witness.name().length() + 1 >= beyond);
    this.shownAs =
        belowRoot ? witness.name().substring(0, witness.name().length() - beyond) : name();
  }

  public String name() {
    return Spot.name(location);
  }

  /** Returns the folder's path as problems give it. */
  public String shownAs() {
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

  List<Source> files(Layout.Kind kind) {
    return files.stream().filter(found -> found.kind == kind).map(Found::file).toList();
  }

  boolean hasLogs() {
    return !files(Layout.Kind.REFEREE_LOG).isEmpty()
        || !files(Layout.Kind.ROBOT_LOG).isEmpty()
        || robots.values().stream().anyMatch(Folder::hasLogs);
  }

  /** Returns everything that a result may depend on. */
  Stream<Source> sources() {
    return Stream.concat(
        Stream.concat(Stream.of(witness), files.stream().map(Found::file)),
        robots.values().stream().flatMap(Folder::sources));
  }
}
