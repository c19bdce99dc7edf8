package dev.postgame.game.robocup.find;

import java.util.ArrayList;
import java.util.List;

/**
 * A half, the rest of one after a timeout, or a shoot-out. It has several folders only if one was
 * renamed and the old one kept.
 */
public final class GamePart {
  final List<ArchiveFolder> folders = new ArrayList<>();
  final List<RobotFiles> robots = new ArrayList<>();
  private final PartName name;
  private final String shownAs;

  GamePart(PartName name, String shownAs) {
    this.name = name;
    this.shownAs = shownAs;
  }

  public PartName name() {
    return name;
  }

  /** Returns the path by which problems name it. */
  public String shownAs() {
    return shownAs;
  }

  public List<RobotFiles> robots() {
    return robots;
  }

  /** Returns whether all that it holds was seen, so that something can be called missing. */
  public boolean isWalked() {
    return !folders.isEmpty() && folders.stream().allMatch(ArchiveFolder::isWalked);
  }
}
