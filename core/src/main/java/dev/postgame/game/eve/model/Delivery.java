package dev.postgame.game.eve.model;

/** What delivered a shot. */
public enum Delivery {
  SHIP,
  DRONE,
  BREACHER
}
