package dev.postgame.summary;

import org.jspecify.annotations.Nullable;

/** A player's or team's id, or a map's name, within the game that a replay's tag names. */
record TaggedName(@Nullable String tag, String name) {
  String text(boolean withTag) {
    return withTag && tag != null ? tag + "/" + name : name;
  }
}
