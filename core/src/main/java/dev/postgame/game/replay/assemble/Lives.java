package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;

/** Who is alive, and how much of their coming to life the log has shown so far. */
final class Lives {
  enum Status {
    OFF_MAP,
    LEFT,
    ALIVE,
    DEAD
  }

  static final class Life {
    Status status = Status.OFF_MAP;

    /** When the player last died or left; negative if they never have. */
    long endedAt = -1;

    int killer = Roster.NONE;
    int actsSinceDeath;
    boolean inferred;
    boolean everSpawned;
  }

  private final ReplayCursor cursor;
  private final ReplayWarnings warnings;
  private final PerPlayer<Life> lives = new PerPlayer<>(player -> new Life());
  private boolean anySpawn;
  private boolean anyRespawn;
  private boolean spawnInRound;
  private boolean anyInferred;
  private boolean anyUnlogged;
  private boolean anyLost;

  Lives(ReplayCursor cursor, ReplayWarnings warnings) {
    this.cursor = cursor;
    this.warnings = warnings;
  }

  Life of(int player) {
    return lives.get(player);
  }

  boolean isAlive(int player) {
    return of(player).status == Status.ALIVE;
  }

  boolean logsSpawns() {
    return anySpawn;
  }

  boolean logsRespawns() {
    return anyRespawn;
  }

  /** Returns whether the log is known to leave out a spawn or a revive. */
  boolean omitsSpawns() {
    return anyUnlogged || anyLost;
  }

  void suspectOmissions() {
    anyLost = true;
  }

  /** Returns whether a missing spawn is a fault, since the others in this round were all logged. */
  boolean expectsSpawns() {
    return spawnInRound && !anyUnlogged;
  }

  boolean isTimeAliveKnown() {
    return anyRespawn || (!anyUnlogged && (anySpawn || anyInferred));
  }

  void spawn(int player) {
    anySpawn = true;
    spawnInRound = true;
    anyRespawn |= of(player).killer != Roster.NONE;
    begin(player, false);
  }

  /** Adds a spawn for a player who is known to be alive from this time. */
  EventBatch inferSpawn(long time, int player) {
    anyInferred = true;
    begin(player, true);
    return cursor.addEvent(time, EventKinds.SPAWN).by(player).flagged(EventBatch.INFERRED);
  }

  /** Adds a spawn for a player who came to life at some time up to this one. */
  void inferUnloggedSpawn(long time, int player) {
    anyUnlogged = true;
    noteInference();
    inferSpawn(time, player);
  }

  void noteInference() {
    warnings.noteOnce(
        "inferred-spawns",
        "the log leaves out spawns or revives, first here; players come to life when an event shows"
            + " them alive, or with their round, by a spawn that is marked inferred");
  }

  void kill(long time, int killer, int victim) {
    Life life = of(victim);
    life.status = Status.DEAD;
    life.endedAt = time;
    life.killer = killer == Roster.NONE ? victim : killer;
    life.actsSinceDeath = 0;
  }

  void leave(long time, int player) {
    of(player).status = Status.LEFT;
    of(player).endedAt = time;
  }

  void join(int player) {
    Life life = of(player);
    life.status = life.status == Status.LEFT ? Status.OFF_MAP : life.status;
  }

  void startRound() {
    spawnInRound = false;
    for (Life life : lives.made()) {
      life.status = life.status == Status.LEFT ? Status.LEFT : Status.OFF_MAP;
    }
  }

  private void begin(int player, boolean inferred) {
    Life life = of(player);
    life.status = Status.ALIVE;
    life.inferred = inferred;
    life.everSpawned = true;
  }
}
