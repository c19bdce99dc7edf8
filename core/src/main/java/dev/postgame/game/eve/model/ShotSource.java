package dev.postgame.game.eve.model;

/** What delivered a shot. */
public enum ShotSource {
  SHIP,
  DRONE,
  BREACHER
}
