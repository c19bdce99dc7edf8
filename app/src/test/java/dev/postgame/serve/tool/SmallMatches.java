package dev.postgame.serve.tool;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Writes replays of one kill, in which Reds beat Blues. */
final class SmallMatches {
  private SmallMatches() {}

  /** The two players' ids are their names in lower case. */
  static Path write(Path folder, String id, int day, String killer, String victim)
      throws IOException {
    return Files.writeString(
        folder.resolve(id + "-" + day + ".jsonl"),
        """
        {"type":"header","version":1,"match_id":"%s","started_at":"2030-05-%02dT18:00:00Z","map":{"name":"yard","width":10,"height":10},\
        "teams":[{"id":"red","name":"Reds"},{"id":"blue","name":"Blues"}],"rules":{"kill_points":1},\
        "players":[{"id":"%3$s","name":"%4$s","team":"red"},{"id":"%5$s","name":"%6$s","team":"blue"}]}
        {"t":0,"type":"spawn","player":"%3$s","x":1,"y":1}
        {"t":0,"type":"spawn","player":"%5$s","x":2,"y":2}
        {"t":%2$d000,"type":"kill","player":"%3$s","target":"%5$s"}
        {"t":60000,"type":"match_end"}
        """
            .formatted(
                id,
                day,
                killer.toLowerCase(Locale.ROOT),
                killer,
                victim.toLowerCase(Locale.ROOT),
                victim));
  }
}
