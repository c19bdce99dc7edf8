package dev.postgame.generate;

import java.util.Locale;

/** What a simulated player fights with. */
enum Weapon {
  RIFLE(220, 13, 200, 0.95),
  SMG(180, 9, 100, 0.8),
  SNIPER(300, 38, 1000, 1.3),
  SHOTGUN(150, 26, 400, 1.2);

  final String label = name().toLowerCase(Locale.ROOT);
  final double range;
  final int damage;
  final int reloadMs;
  final double precision;

  Weapon(double range, int damage, int reloadMs, double precision) {
    this.range = range;
    this.damage = damage;
    this.reloadMs = reloadMs;
    this.precision = precision;
  }
}
