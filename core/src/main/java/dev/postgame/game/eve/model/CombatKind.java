package dev.postgame.game.eve.model;

/** What a line of a game log reports. The word tables use these names as keys. */
public enum CombatKind {
  DAMAGE("hit", Family.SHOT),
  MISS("miss", Family.SHOT),
  ARMOR("heal", Family.SUPPORT),
  SHIELD("heal", Family.SUPPORT),
  HULL("heal", Family.SUPPORT),
  CAPACITOR("capacitor", Family.SUPPORT),
  NEUT("neut", Family.DRAIN),
  NOS("nos", Family.DRAIN),
  SCRAMBLE("scramble", Family.TACKLE),
  DISRUPT("disrupt", Family.TACKLE),
  JAM("jam", Family.JAM),
  BURST_JAM("burst_jam", Family.JAM),
  COMMAND_BURST("command_burst", Family.CUE),
  RELOAD("reload", Family.CUE),
  NO_CHARGES("no_charges", Family.CUE),
  LOW_CAPACITOR("low_capacitor", Family.CUE),
  DRONE_ORDER("drone_order", Family.CUE),
  OUT_OF_RANGE("out_of_range", Family.CUE),
  LOCK_LOST("lock_lost", Family.CUE),
  EXPLOSION("explosion", Family.CUE);

  public enum Family {
    SHOT,
    SUPPORT,
    DRAIN,
    TACKLE,
    JAM,
    /** A {@code notify} line, which concerns the listener alone. */
    CUE
  }

  public final String eventType;
  public final Family family;

  CombatKind(String eventType, Family family) {
    this.eventType = eventType;
    this.family = family;
  }

  public boolean isCombat() {
    return family != Family.CUE;
  }

  public boolean isRepair() {
    return family == Family.SUPPORT && this != CAPACITOR;
  }

  /** Returns whether its combat line begins with a number. */
  public boolean isMeasured() {
    return this == DAMAGE || family == Family.SUPPORT || family == Family.DRAIN;
  }
}
