package dev.postgame.game.robocup.read.referee;

import dev.postgame.game.robocup.model.referee.GameSetup;
import dev.postgame.game.robocup.model.referee.GameState;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.RefereeAction;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.StatusMessage;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.spi.Limits;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the YAML log of the Standard Platform League (2023 to 2025) and the Humanoid Soccer League.
 */
final class YamlLogReader {
  private static final long NANOS_PER_MS = 1_000_000;
  private static final long LONGEST_PAUSE_NANOS = Duration.ofDays(1).toNanos();

  private final InputFile file;
  private final ProblemLog problems;
  private final GameSetup setup;
  private final ControllerVocabulary words;
  private final UndoHistory history = new UndoHistory();
  private final PlayTimeCounter playTime = new PlayTimeCounter();
  private final List<StatusMessage> statuses = new ArrayList<>();
  private final List<Long> actionTimes = new ArrayList<>();
  private final Map<String, Long> skipped = new HashMap<>();
  private final Set<String> noted = new HashSet<>();
  private long nanos;
  private long line;
  private boolean ended;

  private YamlLogReader(InputFile file, ProblemLog problems, GameSetup setup) {
    this.file = file;
    this.problems = problems;
    this.setup = setup;
    this.words = new ControllerVocabulary(file.name(), problems);
  }

  static boolean recognises(FileHead head) {
    String text = head.text();
    int metadata = text.indexOf("entry: !metadata");
    return metadata >= 0 && metadata < 1000 && text.contains("- timestamp:");
  }

  static RefereeLog read(InputFile file, ProblemLog problems, long mostEntries) throws IOException {
    try (YamlItemReader items = new YamlItemReader(file)) {
      YamlItemReader.Item first = items.next();
      YamlLogReader log =
          new YamlLogReader(
              file,
              problems,
              YamlSetupReader.of(
                  file, first == null || isBeingWritten(file, first) ? null : first));
      long read = 1;
      for (YamlItemReader.Item item = items.next();
          item != null && read < mostEntries && !isBeingWritten(file, item);
          item = items.next()) {
        log.take(item);
        read++;
      }
      return log.finish(read);
    }
  }

  /** No line tells that the metadata or an action is whole, but another entry always follows. */
  private static boolean isBeingWritten(InputFile file, YamlItemReader.Item item) {
    if (!item.last() || file.excerpt() == null) {
      return false;
    }
    YamlNode entry = item.node().get("entry");
    return kindOf(entry).equals("action") || !isWhole(kindOf(entry), entry);
  }

  private static String kindOf(YamlNode entry) {
    return entry.tag().isEmpty() ? entry.text() : entry.tag();
  }

  private void take(YamlItemReader.Item item) {
    line = item.line();
    YamlNode entry = item.node().get("entry");
    Long time = item.node().get("timestamp").nanos();
    String kind = kindOf(entry);
    ended = kind.equals("end");
    if (time == null || kind.isEmpty() || (item.last() && !ended && !isWhole(kind, entry))) {
      skipDamaged(item, "it is not an entry with a timestamp");
    } else if (time < 0
        || time > nanos + LONGEST_PAUSE_NANOS
        || time / NANOS_PER_MS > Limits.MATCH_MS) {
      skipDamaged(item, "its timestamp is impossible");
    } else if (!isWhole(kind, entry) && ControllerVocabulary.ENTRIES.contains(kind)) {
      skipDamaged(item, "a part of it is missing");
    } else {
      if (time < nanos && noted.add("time " + nanos)) {
        problems.warning(
            file.name(),
            line,
            "time-backwards",
            "the timestamp is before the previous one; entries are kept at that time until it is reached again");
      }
      nanos = Math.max(nanos, time);
      words.checkKeys(item.node(), line);
      apply(words.check(kind, ControllerVocabulary.ENTRIES, "entry", line), entry);
    }
  }

  private static boolean isWhole(String kind, YamlNode entry) {
    YamlNode teams = entry.get("teams");
    List<YamlNode> players = teams.get("away").get("players").items();
    return switch (kind) {
      case "end", "monitorRequest" -> true;
      case "action" -> entry.get("action").get("type").textOrNull() != null;
      case "statusMessage", "teamMessage" -> entry.fields().containsKey("data");
      case "gameState" ->
          !players.isEmpty()
              && players.size() == teams.get("home").get("players").items().size()
              && players.get(players.size() - 1).fields().size() >= players.get(0).fields().size()
              && TeamSide.BOTH.stream()
                  .allMatch(side -> teams.get(side.id()).get("score").integer() != null);
      default -> false;
    };
  }

  private void apply(String kind, YamlNode entry) {
    if (ControllerVocabulary.ENTRIES.contains(kind)) {
      words.checkKeys(entry, line);
    }
    switch (kind) {
      case "action" -> act(entry);
      case "gameState" -> enter(entry);
      case "statusMessage" -> status(packet(entry));
      case "teamMessage" -> teamMessage(entry);
      case "end", "monitorRequest" -> {}
      default -> skipped.merge("unknown-type", 1L, Long::sum);
    }
  }

  private void act(YamlNode entry) {
    YamlNode args = entry.get("action").get("args");
    String type =
        words.check(entry.get("action").get("type").text(), RefereeAction.ACTIONS, "action", line);
    actionTimes.add(nanos);
    if (type.equals("undo")) {
      history.undo(args.get("states").integerOr(1));
      return;
    }
    if (RefereeAction.ACTIONS.contains(type)) {
      words.checkKeys(args, line);
    }
    String detail =
        switch (type) {
          case RefereeAction.PENALIZE ->
              words.check(args.get("call").text(), ControllerVocabulary.CALLS, "call", line);
          case RefereeAction.SET_PLAY ->
              words.check(
                  args.get("setPlay").text(), ControllerVocabulary.SET_PLAYS, "set play", line);
          default -> "";
        };
    TeamSide side =
        TeamSide.BOTH.stream()
            .filter(each -> each.id().equals(args.get("side").text()))
            .findFirst()
            .orElse(null);
    int player = number(args.get(type.equals(RefereeAction.SUBSTITUTE) ? "playerIn" : "player"));
    history.act(
        nanos / NANOS_PER_MS,
        line,
        entry.get("source").text().equals("user"),
        new RefereeAction(type, side, player, detail, number(args.get("playerOut"))));
  }

  private static int number(YamlNode player) {
    int number = player.integerOr(0);
    return number < 0 || number > Jersey.HIGHEST ? 0 : number;
  }

  private void enter(YamlNode entry) {
    GameState state =
        new GameState(
            words.check(entry.get("phase").text(), ControllerVocabulary.PHASES, "phase", line),
            words.check(entry.get("state").text(), ControllerVocabulary.STATES, "state", line),
            entry.get("stopped").isTrue(),
            entry.get("primaryTimer").get("remaining").millis(),
            team(entry, TeamSide.HOME),
            team(entry, TeamSide.AWAY));
    playTime.enter(state, nanos);
    history.enter(state);
  }

  private GameState.TeamState team(YamlNode entry, TeamSide side) {
    YamlNode team = entry.get("teams").get(side.id());
    words.checkKeys(team, line);
    words.checkKeys(team.get("players").items().get(0), line);
    GameState.TeamState state =
        new GameState.TeamState(
            team.get("score").integerOr(0),
            Integer.bitCount(team.get("penaltyShotMask").integerOr(0)),
            team.get("illegalCommunication").isTrue(),
            team.get("players").items().stream()
                .limit(Jersey.HIGHEST)
                .map(player -> player.get("penalty").text())
                .toList());
    // Every team message writes a state, and nearly all of them change nothing here.
    GameState.TeamState previous = history.state().team(side);
    return state.equals(previous) ? previous : state;
  }

  private void status(byte[] packet) {
    String fault = StatusPackets.fault(packet);
    if (fault != null) {
      skipStatus(
          "bad-status", "a status message was rejected, as the controller does, because " + fault);
      return;
    }
    TeamSide side = side(StatusPackets.team(packet));
    if (side == null) {
      skipStatus(
          "unknown-team",
          "a status message comes from team "
              + StatusPackets.team(packet)
              + ", which is not playing");
      return;
    }
    StatusMessage status = StatusPackets.decode(nanos / NANOS_PER_MS, line, side, packet);
    statuses.add(status);
    playTime.heard(status.jersey(), nanos);
  }

  private void teamMessage(YamlNode entry) {
    TeamSide side = side(entry.get("team").integerOr(-1));
    if (side != null) {
      playTime.teamMessage(side, packet(entry).length);
    }
  }

  private static byte[] packet(YamlNode entry) {
    try {
      return Base64.getDecoder().decode(entry.get("data").text());
    } catch (IllegalArgumentException notBase64) {
      return new byte[0];
    }
  }

  private @Nullable TeamSide side(int number) {
    if (Objects.equals(setup.home().number(), number)) {
      return TeamSide.HOME;
    }
    return Objects.equals(setup.away().number(), number) ? TeamSide.AWAY : null;
  }

  private void skipStatus(String code, String message) {
    skipped.merge(code, 1L, Long::sum);
    if (noted.add(message)) {
      problems.note(file.name(), line, code, message + "; such messages are not counted");
    }
  }

  private void skipDamaged(YamlItemReader.Item item, String cause) {
    String code = item.last() ? "cut-off" : "malformed";
    skipped.merge(code, 1L, Long::sum);
    problems.warning(
        file.name(),
        line,
        code,
        item.last()
            ? "the log is cut off in this entry; all before it is used"
            : "the entry is skipped, because " + cause);
  }

  private RefereeLog finish(long read) {
    RefereeLog log =
        new RefereeLog(
            file,
            setup,
            history.steps(),
            history.undone(),
            statuses,
            actionTimes,
            playTime.total(),
            nanos / NANOS_PER_MS,
            nanos,
            ended,
            read,
            skipped);
    if (!ended && !skipped.containsKey("cut-off")) {
      problems.warning(
          file.name(),
          line,
          "cut-off",
          "the log has no end entry: the controller crashed, or the file is cut off; all that it has is used");
    } else if (ended && !log.isFinished()) {
      problems.note(
          file.name(),
          line,
          "no-end",
          "the game was not played to its end; the score is the last one shown");
    }
    return log;
  }
}
