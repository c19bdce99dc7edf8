package dev.postgame.game.eve.find;

import dev.postgame.game.eve.model.ChatSignal;
import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.game.eve.read.EveLineReader;
import dev.postgame.game.eve.read.LogHeading;
import dev.postgame.input.Excerpt;
import dev.postgame.input.InputFile;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Settings;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;

/**
 * Tells the excerpts of growing logs which fight is under way, and cuts them all at one time: that
 * before which no later line can change a fight.
 */
public final class FightExcerpts {
  private FightExcerpts() {}

  public static void mark(List<LogScan> scans, List<FoundFight> fights, Settings settings) {
    long now = scans.stream().mapToLong(LogScan::lastSecond).max().orElse(0);
    long quietFrom = now - EveSettings.quietSeconds(settings);
    // A start may yet be given its end, however quiet it has been since.
    long from =
        scans.stream()
            .flatMap(scan -> scan.calls.stream())
            .filter(call -> call.second() <= startOfFightsFrom(quietFrom, fights))
            .max(Comparator.comparingLong(ChatSignal::second))
            .filter(
                call ->
                    call.starts() && now - call.second() <= EveSettings.longestSeconds(settings))
            .map(call -> call.second() - ChatMatchFinder.SAME_START_SECONDS)
            .orElse(quietFrom);
    long cut = startOfFightsFrom(Math.min(from, quietFrom), fights);
    FoundFight last = fights.isEmpty() ? null : fights.get(fights.size() - 1);
    for (LogScan scan : scans) {
      Excerpt excerpt = scan.source.excerpt();
      if (excerpt != null) {
        cutBefore(cut, scan.source, excerpt);
        if (last != null && last.endCall == null && last.end > quietFrom) {
          excerpt.markUnderWay(last.window().id());
        }
      }
    }
  }

  /** Returns this second, or the start of a fight that runs through it. */
  private static long startOfFightsFrom(long second, List<FoundFight> fights) {
    return fights.stream()
        .filter(fight -> fight.end >= second)
        .mapToLong(fight -> fight.start)
        .reduce(second, Math::min);
  }

  /** The heading is kept, since it names the pilot or the channel. */
  private static void cutBefore(long second, InputFile file, Excerpt excerpt) {
    long title = 0;
    long headingEnd = 0;
    long cut = 0;
    boolean inHeading = true;
    try (EveLineReader lines = new EveLineReader(file.lines())) {
      while (lines.next()) {
        if (!lines.isEntry()) {
          if (!inHeading && LogHeading.isTitle(lines.text())) {
            title = lines.number();
            inHeading = true;
          }
          headingEnd = inHeading ? lines.number() : headingEnd;
        } else if (lines.second() < second) {
          inHeading = false;
          cut = lines.number() + 1;
        } else {
          excerpt.markJoinable();
          break;
        }
      }
    } catch (IOException | InputException e) {
      // The scan has met the same fault, and reports it.
      return;
    }
    long first = title;
    long last = headingEnd;
    excerpt.cutBefore(cut, 0, line -> first <= line && line <= last);
  }
}
