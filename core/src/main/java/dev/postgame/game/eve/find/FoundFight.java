package dev.postgame.game.eve.find;

import dev.postgame.game.eve.model.ChatSignal;
import dev.postgame.game.eve.model.EveTime;
import dev.postgame.game.eve.model.FightWindow;
import dev.postgame.game.eve.model.LinePosition;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.input.InputFile;
import dev.postgame.model.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A match, or a fight outside any match: a stretch of time and the logs that take part in it. */
public final class FoundFight {
  enum Kind {
    CALLED,
    BY_HAND,
    /** By hand too, but kept in a library. */
    STORED,
    FIGHT
  }

  private static final long DAY_SECONDS = 86_400;

  final Kind kind;
  final long start;
  public final long end;
  final @Nullable ChatSignal startCall;
  final @Nullable ChatSignal endCall;

  /** Each log, with the second of its first combat line here, or null if it has none. */
  public final Map<ScannedLog, @Nullable Long> logs = new LinkedHashMap<>();

  /**
   * The first second whose lines are this fight's: the one before may end in the second of its
   * start.
   */
  public long firstOwnSecond;

  /** The seconds whose notices of an explosion are this fight's. One may follow the last shot. */
  public long firstNotice;

  public long lastNotice;

  /** Those next to it that count an event which logs stamp on both sides of the edge. */
  public final List<FoundFight> priorNeighbours = new ArrayList<>(0);

  @Nullable LinePosition firstCombat;
  @Nullable LinePosition lastCombat;

  FoundFight(
      Kind kind,
      long start,
      long end,
      @Nullable ChatSignal startCall,
      @Nullable ChatSignal endCall) {
    this.kind = kind;
    this.start = start;
    this.end = end;
    this.startCall = startCall;
    this.endCall = endCall;
    this.firstOwnSecond = start;
  }

  boolean isMatch() {
    return kind != Kind.FIGHT;
  }

  public boolean owns(long second) {
    return firstOwnSecond <= second && second <= end;
  }

  /** Returns whether this is a fight so brief that its neighbours may count all its events. */
  public boolean mayHaveOnlyRepeats() {
    return !isMatch() && end - start < (long) priorNeighbours.size() * EveTime.SKEW_SECONDS;
  }

  /** Returns its own logs, and those of its {@link #priorNeighbours}. */
  public Stream<ScannedLog> neededLogs() {
    return Stream.concat(Stream.of(this), priorNeighbours.stream())
        .flatMap(fight -> fight.logs.keySet().stream())
        .distinct();
  }

  /** Takes in one second of a log's combat. */
  void addCombat(ScannedLog log, long second, long firstLine, long lastLine) {
    logs.putIfAbsent(log, second);
    if (firstCombat == null || second < firstCombat.second()) {
      firstCombat = new LinePosition(log.source, firstLine, second);
    }
    if (lastCombat == null || second >= lastCombat.second()) {
      lastCombat = new LinePosition(log.source, lastLine, second);
    }
  }

  public Stream<InputFile> files() {
    return Stream.concat(
        logs.keySet().stream().map(log -> log.source),
        Stream.of(startCall, endCall).filter(Objects::nonNull).map(call -> call.place().file()));
  }

  public FightWindow window() {
    return new FightWindow(
        isMatch(),
        start,
        end,
        firstCombat == null ? start : firstCombat.second(),
        lastCombat == null ? start : lastCombat.second(),
        evidence("--start", startCall, "first", firstCombat),
        evidence("--end", endCall, "last", lastCombat),
        files().map(InputFile::name).toList(),
        anchors());
  }

  private String evidence(
      String flag, @Nullable ChatSignal call, String which, @Nullable LinePosition combat) {
    if (kind == Kind.BY_HAND) {
      return flag;
    }
    if (kind == Kind.STORED) {
      return "a time that was set by hand";
    }
    return call == null
        ? "the " + which + " combat line, " + combat
        : Problem.quote(call.word()) + " in chat, " + call.place();
  }

  /**
   * A pilot's combat at one time is in one fight, however other logs and chat cut the time. Another
   * pilot's at that time may be in it too.
   */
  private Set<String> anchors() {
    Set<String> anchors = new TreeSet<>();
    logs.forEach(
        (log, first) -> {
          if (first != null) {
            String pilot =
                Objects.requireNonNullElse(log.header.listener(), "since " + log.firstSecond());
            anchors.add("combat " + first + " " + pilot);
            LongStream.rangeClosed(start / DAY_SECONDS, end / DAY_SECONDS)
                .forEach(
                    day -> Collections.addAll(anchors, "day " + day + " " + pilot, "day " + day));
          }
        });
    if (startCall != null) {
      anchors.add("start " + start + " " + startCall.speaker());
    }
    return anchors;
  }
}
