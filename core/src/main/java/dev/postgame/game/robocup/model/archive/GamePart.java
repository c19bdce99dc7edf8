package dev.postgame.game.robocup.model.archive;

import java.util.List;

/**
 * A half, the rest of one after a timeout, or a shoot-out.
 *
 * @param shownAs the path by which problems name it
 * @param isWalked whether all that it holds was seen, so that something can be called missing
 */
public record GamePart(PartName name, String shownAs, List<RobotFiles> robots, boolean isWalked) {}
