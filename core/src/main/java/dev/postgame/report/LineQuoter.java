package dev.postgame.report;

import dev.postgame.model.Annotations;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.model.Recap;
import dev.postgame.model.Visuals;
import dev.postgame.spi.InputException;
import dev.postgame.spi.LogFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads again the lines behind a report's numbers, so that a page can show them. A file stays open
 * from one match to the next, so a log of many matches is read only once more.
 */
public final class LineQuoter implements Closeable {
  private static final int MOST_LINES = 1500;
  private static final int MOST_CHARACTERS = 150_000;
  private static final int LONGEST_LINE = 600;

  /** Lines that lie further beyond a file's first wanted one are not worth the reading. */
  private static final long FURTHEST = 1_000_000;

  private record Spot(String file, long line) implements Comparable<Spot> {
    @Override
    public int compareTo(Spot other) {
      return file.equals(other.file) ? Long.compare(line, other.line) : file.compareTo(other.file);
    }
  }

  private final QuotedGame game;
  private final List<LogFile> files;
  private LogFile.@Nullable Lines open;
  private String openName = "";

  public LineQuoter(QuotedGame game, List<LogFile> files) {
    this.game = game;
    this.files = files;
  }

  /** Adds the lines at the start of each list of events, as far as there is room. */
  public void addTo(VisualsBuilder visuals) {
    List<Spot> wanted = wanted(visuals.build());
    Map<Spot, String> texts = new TreeMap<>();
    try {
      read(wanted.stream().sorted().toList(), texts);
    } catch (IOException | InputException e) {
      visuals.note("Some of the log's own lines are missing, since it could not be read again.");
    }
    List<Annotations.Line> lines = new ArrayList<>();
    int room = MOST_CHARACTERS;
    for (Spot spot : wanted) {
      String raw = texts.get(spot);
      String text = raw == null || room <= 0 ? null : game.quote(raw);
      if (text != null && text.length() <= LONGEST_LINE && !PrivateText.mayBeIn(text)) {
        room -= text.length();
        lines.add(new Annotations.Line(spot.file, spot.line, text));
      }
    }
    lines.sort(Comparator.comparing(line -> new Spot(line.file(), line.line())));
    lines.forEach(visuals::add);
  }

  @Override
  public void close() throws IOException {
    LogFile.Lines last = open;
    open = null;
    if (last != null) {
      last.close();
    }
  }

  /**
   * Takes the first event of every list, then the second, and so on. Of a recap it takes the last.
   */
  private static List<Spot> wanted(Visuals visuals) {
    List<List<Event>> lists =
        new ArrayList<>(
            Stream.concat(
                    visuals.evidence().stream()
                        .map(cell -> cell.entries().stream().map(Evidence.Entry::event).toList()),
                    visuals.recaps().stream().map(LineQuoter::lastEvent))
                .toList());
    Set<Spot> met = new TreeSet<>();
    List<Spot> spots = new ArrayList<>();
    for (int rank = 0; !lists.isEmpty() && spots.size() < MOST_LINES; rank++) {
      int taken = rank;
      lists.removeIf(list -> list.size() <= taken);
      for (List<Event> list : lists) {
        Event event = list.get(rank);
        Spot spot = new Spot(event.file(), event.line());
        if (!event.attributes().containsKey("inferred")
            && spots.size() < MOST_LINES
            && met.add(spot)) {
          spots.add(spot);
        }
      }
    }
    return spots;
  }

  private static List<Event> lastEvent(Recap recap) {
    return recap.events().subList(Math.max(0, recap.events().size() - 1), recap.events().size());
  }

  private void read(List<Spot> inOrder, Map<Spot, String> texts) throws IOException {
    LogFile.Lines lines = null;
    Spot first = null;
    for (Spot spot : inOrder) {
      if (first == null || !first.file.equals(spot.file)) {
        first = spot;
        lines = openBefore(spot);
      }
      if (lines != null && spot.line - first.line < FURTHEST && advance(lines, spot.line)) {
        String text = lines.text();
        if (text.length() <= 4 * LONGEST_LINE) {
          texts.put(spot, text);
        }
      }
    }
  }

  private static boolean advance(LogFile.Lines lines, long number) throws IOException {
    boolean more = number > 0;
    while (more && lines.number() < number) {
      more = lines.next();
    }
    return more;
  }

  /** Returns null for a stream, which cannot be read again, and for a name that two files have. */
  private LogFile.@Nullable Lines openBefore(Spot spot) throws IOException {
    if (open == null || !openName.equals(spot.file) || open.number() >= spot.line) {
      close();
      List<LogFile> named = files.stream().filter(file -> file.name().equals(spot.file)).toList();
      open = named.size() == 1 && named.get(0).size() >= 0 ? named.get(0).lines() : null;
      openName = spot.file;
    }
    return open;
  }
}
