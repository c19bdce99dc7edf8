package dev.postgame.timeline;

/** One player's state. Only {@link PlayerStates} changes it. An unknown number is NaN. */
public final class LivePlayerState {
  boolean alive;
  int team;
  double maxHealth;
  double health = Double.NaN;
  double x = Double.NaN;
  double y = Double.NaN;
  double z = Double.NaN;
  long spawnedAt;
  long earlierLivesMs;
  double distance;

  LivePlayerState(int team, double maxHealth) {
    this.team = team;
    this.maxHealth = maxHealth;
  }

  LivePlayerState copy() {
    LivePlayerState copy = new LivePlayerState(team, maxHealth);
    copy.alive = alive;
    copy.health = health;
    copy.x = x;
    copy.y = y;
    copy.z = z;
    copy.spawnedAt = spawnedAt;
    copy.earlierLivesMs = earlierLivesMs;
    copy.distance = distance;
    return copy;
  }

  public boolean isAlive() {
    return alive;
  }

  public int team() {
    return team;
  }

  public double health() {
    return health;
  }

  /**
   * Returns where the player was last seen since their last spawn; the dead keep the place of their
   * death.
   */
  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double z() {
    return z;
  }

  long spawnedAt() {
    return spawnedAt;
  }

  /** Returns the length of the straight lines between positions, over all lives. */
  public double distance() {
    return distance;
  }

  /** Returns the time alive up to {@code now}, over all lives. */
  public long timeAliveMs(long now) {
    return earlierLivesMs + (alive ? now - spawnedAt : 0);
  }

  /** Returns the health left after a hit, given what the hit states or NaN. */
  public double healthAfter(double damage, double stated) {
    return Double.isNaN(stated) ? Math.max(0, health - damage) : stated;
  }

  void begin(long now, double statedHealth) {
    end(now);
    alive = true;
    spawnedAt = now;
    health = Double.isNaN(statedHealth) ? maxHealth : statedHealth;
    forgetPosition();
  }

  void end(long now) {
    earlierLivesMs = timeAliveMs(now);
    alive = false;
  }

  void leaveMap(long now) {
    end(now);
    health = Double.NaN;
    forgetPosition();
  }

  void moveTo(double toX, double toY, double toZ) {
    if (!Double.isNaN(x)) {
      double climb = Double.isNaN(toZ - z) ? 0 : toZ - z;
      distance += Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y) + climb * climb);
    }
    x = toX;
    y = toY;
    z = Double.isNaN(toZ) ? z : toZ;
  }

  private void forgetPosition() {
    x = Double.NaN;
    y = Double.NaN;
    z = Double.NaN;
  }
}
