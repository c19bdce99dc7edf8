package dev.postgame.game.robocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.entry;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.stream.Stream;

/**
 * Writes a synthetic referee's log in the controller's layout. The script says what each action
 * leads to.
 */
final class ScriptedLog {
  private final StringBuilder text = new StringBuilder();
  private final int[] numbers;
  private final int[] scores = new int[2];
  private final String[][] penalties = {
    {"noPenalty", "noPenalty", "noPenalty"}, {"noPenalty", "noPenalty", "noPenalty"}
  };
  private String phase = "firstHalf";
  private String state = "initial";
  private boolean stopped;
  private long now;
  private long remainingMs = 90_000;

  ScriptedLog(String opened, int home, int away) {
    numbers = new int[] {home, away};
    entry("!metadata");
    text.append(
        """
            creator: synthetic
            version: 1
            timestamp: OPENED
            params:
              competition:
                name: Synthetic
                division: small
                playersPerTeam: 3
                halfDuration:
                  secs: 90
                  nanos: 0
              game:
                teams:
                  home:
                    number: HOME
                  away:
                    number: AWAY
        """
            .replace("OPENED", opened)
            .replace("HOME", "" + home)
            .replace("AWAY", "" + away));
  }

  /** Starts a log of teams 98 and 99, in play from second 10. */
  static ScriptedLog inPlay() {
    return new ScriptedLog("2030-05-01T10:28:00+02:00", 98, 99).at(5).kickOff().at(10).play();
  }

  ScriptedLog at(double seconds) {
    long next = Math.round(seconds * 1000);
    remainingMs -= state.equals("playing") && !stopped ? next - now : 0;
    now = next;
    return this;
  }

  ScriptedLog kickOff() {
    return state("ready").act("startSetPlay", "side: home", "setPlay: kickOff");
  }

  ScriptedLog play() {
    return state("playing").act("freeSetPlay");
  }

  ScriptedLog goal(int side) {
    return score(side, scores[side] + 1).state("ready").act("goal", side(side));
  }

  ScriptedLog penalize(int side, int player, String call) {
    return penalty(side, player, call)
        .act("penalize", side(side), "player: " + player, "call: " + call);
  }

  ScriptedLog unpenalize(int side, int player) {
    return penalty(side, player, "noPenalty").act("unpenalize", side(side), "player: " + player);
  }

  ScriptedLog finishHalf() {
    return state("finished").act("finishHalf");
  }

  ScriptedLog switchHalf() {
    phase = "secondHalf";
    remainingMs = 90_000;
    return state("initial").act("switchHalf");
  }

  ScriptedLog stop(boolean stop) {
    stopped = stop;
    return act("stopPlay", "resume: " + !stop);
  }

  ScriptedLog undo(int states) {
    return act("undo", "states: " + states);
  }

  ScriptedLog state(String next) {
    state = next;
    return this;
  }

  ScriptedLog score(int side, int score) {
    scores[side] = score;
    return this;
  }

  ScriptedLog penalty(int side, int player, String penalty) {
    penalties[side][player - 1] = penalty;
    return this;
  }

  ScriptedLog act(String type, String... args) {
    entry("!action");
    text.append(
        "    source: user\n    action:\n      type: "
            + type
            + "\n      args:"
            + (args.length == 0 ? " null\n" : "\n"));
    Stream.of(args).forEach(arg -> text.append("        " + arg + "\n"));
    entry("!gameState");
    text.append(
        "    stopped: "
            + stopped
            + "\n    phase: "
            + phase
            + "\n    state: "
            + state
            + "\n    primaryTimer: !started\n      remaining:\n      - "
            + remainingMs / 1000
            + "\n      - "
            + remainingMs % 1000 * 1_000_000
            + "\n      behaviorAtZero: !expire []\n    teams:\n");
    for (int side = 0; side < 2; side++) {
      text.append(
          "      "
              + (side == 0 ? "home" : "away")
              + ":\n        score: "
              + scores[side]
              + "\n        illegalCommunication: false\n        penaltyShotMask: 0\n        players:\n");
      Stream.of(penalties[side])
          .forEach(penalty -> text.append("        - penalty: " + penalty + "\n"));
    }
    return this;
  }

  /**
   * Adds a status message with a pose in millimetres, facing the goal, and the ball so far ahead.
   */
  ScriptedLog status(int side, int player, boolean fallen, float x, float y, float ballAhead) {
    ByteBuffer packet =
        ByteBuffer.allocate(32)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put("RGrt".getBytes(UTF_8))
            .put(new byte[] {4, (byte) player, (byte) numbers[side], (byte) (fallen ? 1 : 0)});
    packet.putFloat(x).putFloat(y).putFloat(0).putFloat(0).putFloat(ballAhead).putFloat(0);
    entry("!statusMessage");
    text.append("    data: " + Base64.getEncoder().encodeToString(packet.array()) + "\n");
    return this;
  }

  String state() {
    return state;
  }

  long remainingMs() {
    return remainingMs;
  }

  /** Returns the log as a crash would leave it. */
  String crashed() {
    return text.toString();
  }

  String end() {
    entry("end");
    return text.toString();
  }

  private static String side(int side) {
    return side == 0 ? "side: home" : "side: away";
  }

  private void entry(String kind) {
    text.append(
        "- timestamp:\n    secs: "
            + now / 1000
            + "\n    nanos: "
            + now % 1000 * 1_000_000
            + "\n  entry: "
            + kind
            + "\n");
  }
}
