package dev.postgame.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Timeline;
import dev.postgame.model.Event;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EventStoreTest {
  @Test
  void aSliceMayBeginAndEndAnywhere() throws IOException {
    Path replay = Corpus.project("examples/replay/harbor.jsonl");
    Timeline timeline = Postgame.create().timelines(replay).get(0);
    List<Event> all = timeline.events().toList();
    Random random = new Random(1);
    for (int run = 0; run < 50; run++) {
      int start = random.nextInt(all.size());
      int end = Math.min(all.size(), start + random.nextInt(1500));
      assertThat(timeline.slice(start, end)).isEqualTo(all.subList(start, end));
    }
    assertThat(timeline.slice(0, all.size())).isEqualTo(all);
  }
}
