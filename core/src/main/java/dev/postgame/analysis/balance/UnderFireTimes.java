package dev.postgame.analysis.balance;

import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import java.util.Arrays;

/** Knows since when each player has been under fire from each of their latest attackers. */
public final class UnderFireTimes {
  /** A longer pause between two hits begins a new exchange. */
  private static final long PAUSE_MS = 5000;

  private static final int ATTACKERS = 8;

  private static final class Victim {
    final int[] attackers = new int[ATTACKERS];
    final long[] first = new long[ATTACKERS];
    final long[] last = new long[ATTACKERS];

    Victim() {
      clear();
    }

    void clear() {
      Arrays.fill(attackers, Roster.NONE);
      Arrays.fill(last, -1);
    }

    /** Returns the attacker's place, or else that of the one who has paused longest. */
    int placeOf(int attacker) {
      int stalest = 0;
      for (int i = 0; i < ATTACKERS; i++) {
        if (attackers[i] == attacker) {
          return i;
        }
        stalest = last[i] < last[stalest] ? i : stalest;
      }
      return stalest;
    }

    boolean isLive(int place, int attacker, long now) {
      return attackers[place] == attacker && now - last[place] <= PAUSE_MS;
    }
  }

  private final PerPlayer<Victim> victims = new PerPlayer<>(player -> new Victim());

  public void spawn(int player) {
    victims.get(player).clear();
  }

  public void hit(int attacker, int target, long now) {
    Victim victim = victims.get(target);
    int place = victim.placeOf(attacker);
    if (!victim.isLive(place, attacker, now)) {
      victim.attackers[place] = attacker;
      victim.first[place] = now;
    }
    victim.last[place] = now;
  }

  /** Returns the time since the exchange's first hit, or -1 if there is no exchange. */
  public long lengthMs(int attacker, int target, long now) {
    Victim victim = victims.get(target);
    int place = victim.placeOf(attacker);
    return victim.isLive(place, attacker, now) ? now - victim.first[place] : -1;
  }
}
