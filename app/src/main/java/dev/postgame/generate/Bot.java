package dev.postgame.generate;

import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A simulated player: a body, a skill and somewhere to go. */
final class Bot {
  static final int FULL_HEALTH = 100;

  private static final List<String> NAMES =
      List.of(
          "Anvil", "Basalt", "Comet", "Dynamo", "Ember", "Flint", "Gecko", "Harrier", "Indigo",
          "Jackal", "Kestrel", "Lynx", "Mistral", "Nimbus", "Onyx", "Pixel");

  /** How much of a step's heading carries into the next, which rounds the corners. */
  private static final double INERTIA = 0.55;

  final String id;
  final String name;
  final int team;
  final double skill;
  final Weapon weapon;
  HarborMap.Place goal;
  boolean alive;
  int health;
  double x;
  double y;
  long respawnAt;
  long readyAt;
  long restUntil;
  long nextMoveLogAt;
  @Nullable Bot foe;

  private final double stride;
  private double headingX;
  private double headingY;

  Bot(int number, HarborMap.Place base, List<Weapon> weapons, Random random) {
    this.id = "p" + (number + 1);
    this.name =
        NAMES.get(number % NAMES.size())
            + (number < NAMES.size() ? "" : " " + (number / NAMES.size() + 1));
    this.team = number % 2;
    this.skill = 0.25 + 0.35 * random.nextDouble();
    this.weapon = weapons.get(Math.max(0, number / 2 % 5 - 1));
    this.stride = 5 + 1.5 * random.nextDouble();
    this.goal = base;
  }

  double distanceTo(double toX, double toY) {
    return Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
  }

  /** Takes one step towards the goal; a lower {@code purpose} makes it more of a shuffle. */
  void step(double purpose, Random random) {
    int cell = goal.nextCell(x, y);
    double away = Math.max(1, distanceTo(HarborMap.centreX(cell), HarborMap.centreY(cell)));
    headingX =
        INERTIA * headingX
            + (1 - INERTIA)
                * (purpose * (HarborMap.centreX(cell) - x) / away
                    + 1.6 * (random.nextDouble() - 0.5));
    headingY =
        INERTIA * headingY
            + (1 - INERTIA)
                * (purpose * (HarborMap.centreY(cell) - y) / away
                    + 1.6 * (random.nextDouble() - 0.5));
    // One axis at a time, so that a wall is slid along.
    x += HarborMap.isOpen(x + headingX * stride, y) ? headingX * stride : 0;
    y += HarborMap.isOpen(x, y + headingY * stride) ? headingY * stride : 0;
  }
}
