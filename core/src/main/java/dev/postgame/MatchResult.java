package dev.postgame;

import dev.postgame.model.Report;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.story.course.MatchCourse;
import dev.postgame.timeline.EventStore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A match that was read to its end. */
public final class MatchResult {
  private final Report report;
  private final MatchCourse course;
  private final String key;
  private final MatchIdentity identity;
  private final List<LogFile> files;
  private final @Nullable EventStore events;

  MatchResult(
      Report report,
      MatchCourse course,
      String key,
      MatchIdentity identity,
      List<LogFile> files,
      @Nullable EventStore events) {
    this.report = report;
    this.course = course;
    this.key = key;
    this.identity = identity;
    this.files = files;
    this.events = events;
  }

  MatchCourse course() {
    return course;
  }

  /** Returns its report. */
  public Report report() {
    return report;
  }

  /**
   * Returns a fingerprint of its content: equal for copies, whatever their files are called. Other
   * settings or another version may give another.
   */
  public String key() {
    return key;
  }

  /** Returns how to know it again. This is never anonymized. */
  public MatchIdentity identity() {
    return identity;
  }

  /** Returns the files that were read together to give it, which are never anonymized. */
  public List<LogFile> files() {
    return files;
  }

  /**
   * Returns its events.
   *
   * @throws IllegalStateException unless {@link Postgame#withTimelines} asked for them
   */
  public Timeline timeline() {
    if (events == null) {
      throw new IllegalStateException("the events were not kept; withTimelines() keeps them");
    }
    return new Timeline(report, events);
  }
}
