package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.model.Annotations;
import dev.postgame.model.Position;
import dev.postgame.report.ReportBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Finds the places that a log names, from objectives and own events that have a {@code place}. */
public final class PlaceRecorder implements MatchListener {
  private static final int MOST_PLACES = 100;
  private static final int POSITIONS_PER_PLACE = 200;

  private final OpenMatch match;
  private final Map<String, List<Position>> places = new LinkedHashMap<>();

  public PlaceRecorder(OpenMatch match) {
    this.match = match;
  }

  @Override
  public boolean wants(int kind) {
    return match.settings().wantsVisuals()
        && (kind == EventKinds.OBJECTIVE || OwnTypes.includes(match, kind));
  }

  @Override
  public void on(EventBatch events, int i) {
    if (Double.isNaN(events.x(i))
        || !(events.attribute(i, "place") instanceof String name)
        || name.isBlank()) {
      return;
    }
    if (places.size() == MOST_PLACES && !places.containsKey(name)) {
      match
          .report()
          .visuals()
          .note("Only the first " + MOST_PLACES + " places are named on the map.");
      return;
    }
    List<Position> positions = places.computeIfAbsent(name, unused -> new ArrayList<>());
    if (positions.size() < POSITIONS_PER_PLACE) {
      positions.add(new Position(events.x(i), events.y(i), null));
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    places.entrySet().stream()
        .sorted(Comparator.comparingInt(place -> -place.getValue().size()))
        .map(
            place ->
                new Annotations.PlaceName(
                    place.getKey(),
                    median(place.getValue(), Position::x),
                    median(place.getValue(), Position::y)))
        .forEach(report.visuals()::add);
  }

  private static double median(List<Position> positions, ToDoubleFunction<Position> axis) {
    return positions.stream().mapToDouble(axis).sorted().toArray()[positions.size() / 2];
  }
}
