package dev.postgame.table;

import dev.postgame.model.Column;

/** The kind of value in a stored column. A store maps each to a type of its own. */
public enum StoredType {
  TEXT,
  WHOLE,
  NUMBER,
  FLAG,
  /** An {@link java.time.Instant}. */
  TIMESTAMP,
  /** A map, to be kept as JSON. */
  JSON,
  TEXT_LIST;

  public static StoredType of(Column column) {
    return switch (column.type()) {
      case COUNT, TIME -> WHOLE;
      case AMOUNT, SHARE, DURATION -> NUMBER;
      case FLAG -> FLAG;
      case TEXT, PLAYER, TEAM, LINK -> TEXT;
    };
  }
}
