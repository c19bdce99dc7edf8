package dev.postgame.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.LogInput;
import dev.postgame.MatchReceiver;
import dev.postgame.MatchResult;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.model.Event;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EventStoreTest {
  private static final class Kept implements MatchReceiver, EventKeeper {
    EventStore events;

    @Override
    public void keepEvents(EventStore next) {
      events = next;
    }

    @Override
    public void accept(MatchResult match) {}
  }

  @Test
  void aSliceMayBeginAndEndAnywhere() {
    LogInput replay = LogInput.of(Corpus.project("examples/replay/harbor.jsonl"));
    Kept kept = new Kept();
    Postgame.create().withTimelines().read(List.of(replay), kept, new Progress());
    List<Event> all = kept.events.events(0, Long.MAX_VALUE).toList();
    Random random = new Random(1);
    for (int run = 0; run < 50; run++) {
      int start = random.nextInt(all.size());
      int end = Math.min(all.size(), start + random.nextInt(1500));
      assertThat(kept.events.slice(start, end)).isEqualTo(all.subList(start, end));
    }
    assertThat(kept.events.slice(0, all.size())).isEqualTo(all);
  }
}
