package dev.postgame.game.robocup.model.referee;

import org.jspecify.annotations.Nullable;

/** A robot's status message to the controller. */
public record StatusMessage(
    long t, long line, Jersey jersey, boolean fallen, @Nullable Pose pose) {}
