package dev.postgame.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The few values of a batch that have no column, in the order of their events. */
final class Attributes {
  private int[] events = new int[16];
  private final List<String> keys = new ArrayList<>();
  private final List<Object> values = new ArrayList<>();

  void add(int event, String key, Object value) {
    if (keys.size() == events.length) {
      events = Arrays.copyOf(events, events.length * 2);
    }
    events[keys.size()] = event;
    keys.add(key);
    values.add(value);
  }

  @Nullable Object get(int event, String key) {
    for (int at = first(event); at < keys.size() && events[at] == event; at++) {
      if (keys.get(at).equals(key)) {
        return values.get(at);
      }
    }
    return null;
  }

  void forEach(int event, BiConsumer<String, Object> action) {
    for (int at = first(event); at < keys.size() && events[at] == event; at++) {
      action.accept(keys.get(at), values.get(at));
    }
  }

  void clear() {
    keys.clear();
    values.clear();
  }

  private int first(int event) {
    int low = 0;
    int high = keys.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (events[middle] < event) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
