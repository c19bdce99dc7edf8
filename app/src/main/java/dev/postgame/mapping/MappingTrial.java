package dev.postgame.mapping;

import dev.postgame.LogInput;
import dev.postgame.MatchReceiver;
import dev.postgame.MatchResult;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.analysis.OwnTypes;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.model.Problems;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What a mapping makes of those logs under some paths that no other game knows. Nothing is stored.
 *
 * @param understood for each file that it has a use for, by location: how many events of its
 *     matches are of a type that Postgame knows. Empty if it gave no match
 * @param problems those of no match
 */
public record MappingTrial(Map<String, Long> understood, Problems problems) {
  /** Enough of a match to tell mappings apart. */
  private static final int EVENTS_JUDGED = 10_000;

  /** Each match, with its timeline, goes to the consumer. */
  public static MappingTrial of(
      Mappings.Written mapping,
      Postgame postgame,
      List<LogInput> inputs,
      Consumer<MatchResult> consumer,
      Progress progress) {
    Receiver receiver = new Receiver(mapping.parse(), consumer);
    Problems problems =
        Mappings.forUnknownLogs(mapping)
            .applyTo(postgame)
            .withTimelines()
            .read(inputs, receiver, progress)
            .problems();
    return new MappingTrial(receiver.understood, problems);
  }

  private static final class Receiver implements MatchReceiver {
    private final Mapping mapping;
    private final Consumer<MatchResult> consumer;
    private final Map<String, Long> understood = new HashMap<>();
    private boolean ofMapping;

    Receiver(Mapping mapping, Consumer<MatchResult> consumer) {
      this.mapping = mapping;
      this.consumer = consumer;
    }

    @Override
    public void beginGame(Game game) {
      ofMapping = game.id().equals(mapping.game().text());
    }

    @Override
    public boolean wants(List<LogFile> files) {
      return ofMapping;
    }

    @Override
    public void accept(MatchResult match) {
      long known =
          match
              .timeline()
              .events()
              .limit(EVENTS_JUDGED)
              .filter(event -> !event.type().startsWith(OwnTypes.PREFIX))
              .count();
      // A further source, such as a roster, has files that give no event.
      Set<String> named = Set.copyOf(match.report().files());
      match.files().stream()
          .filter(file -> named.contains(file.name()) || mapping.sources().size() > 1)
          .forEach(file -> understood.merge(file.location(), known, Long::sum));
      consumer.accept(match);
    }
  }
}
