package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.model.archive.GamePart;
import dev.postgame.game.robocup.model.archive.PartName;
import dev.postgame.game.robocup.model.archive.RobotFiles;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@link GamePart} whose folders are being gathered. It has several only if one was renamed and
 * the old one kept.
 */
final class FoundPart {
  final List<ArchiveFolder> folders = new ArrayList<>();
  final List<RobotFiles> robots = new ArrayList<>();
  private final PartName name;
  private final String shownAs;

  FoundPart(PartName name, String shownAs) {
    this.name = name;
    this.shownAs = shownAs;
  }

  PartName name() {
    return name;
  }

  String shownAs() {
    return shownAs;
  }

  GamePart build() {
    return new GamePart(
        name,
        shownAs,
        List.copyOf(robots),
        !folders.isEmpty() && folders.stream().allMatch(ArchiveFolder::isWalked));
  }
}
