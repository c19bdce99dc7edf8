package dev.postgame.game.robocup.model.robot;

import org.jspecify.annotations.Nullable;

/** What a robot's {@code nao.info} says of it and its software. Any line may be missing. */
public record NaoInfo(
    @Nullable String body,
    @Nullable String bodySerial,
    @Nullable String head,
    @Nullable Integer jersey,
    @Nullable String branch,
    @Nullable String commit,
    @Nullable String compiled) {
  public static final NaoInfo NONE = new NaoInfo(null, null, null, null, null, null, null);
}
