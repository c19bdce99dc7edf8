package dev.postgame.game.robocup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes the synthetic archive in examples/robocup. Red Bolts lose 1:2 to Blue Gears, whose three
 * robots kept logs. Number 3 falls often and runs hot, and Red Bolts 2 goes silent.
 */
final class ExampleArchive {
  static final String EVENT = "2030-05-01-Cup/";
  static final String GAME = EVENT + "2030-05-01_10-30-00_Red Bolts_vs_Blue Gears_";

  /** A robot's own clock is this far ahead of the referee's log, times its number. */
  private static final long CLOCK_AHEAD_MS = 41_300;

  private final ScriptedLog log = new ScriptedLog("2030-05-01T10:28:00+02:00", 98, 99);
  private final Map<String, ScriptedRobot> robots = new TreeMap<>();

  private ExampleArchive() {}

  /** Writes the example into the folder given. */
  public static void main(String[] args) throws IOException {
    write(Path.of(args[0]));
  }

  static Path write(Path root) throws IOException {
    ExampleArchive example = new ExampleArchive();
    for (int second = 1; second <= 270; second++) {
      example.referee(second);
      example.robots(second, second < 135 ? "half1" : "half2");
    }
    String log = example.log.end();
    for (Map.Entry<String, ScriptedRobot> robot : example.robots.entrySet()) {
      Logs.write(root, robot.getKey(), robot.getValue().bytes());
    }
    for (String half : List.of("half1", "half2")) {
      Logs.write(root, GAME + half + "/gc_logs/referee.yaml", log);
      for (int player = 1; player <= 3; player++) {
        Logs.write(
            root,
            robot(half, player) + "nao.info",
            "SYNTHETIC"
                + player
                + "\nNao000"
                + player
                + "\nplayerNumber: "
                + player
                + "\nRevision number: \""
                + (player == 3 ? "bbbbbbb" : "aaaaaaa")
                + "\"\n");
      }
    }
    Logs.write(
        root, EVENT + "comments.txt", "A synthetic event: no such teams, games or robots exist.\n");
    Logs.write(root, robot("half2", 3) + "comments.txt", "Runs the new walk.\n");
    Logs.write(
        root,
        EVENT + "videos/2030-05-01_12-00-00_Green Cogs_vs_Red Bolts_half1_Field-B_GoPro.mp4",
        "A placeholder, not a video.\n");
    Logs.write(
        root,
        EVENT + "matches.csv",
        """
        date,time,team1,team2,score,referees,field,division
        2030-05-01,10:30,Red Bolts,Blue Gears,1:2,[REF Green Cogs],Field-A,S
        2030-05-01,12:00,Green Cogs,RedBolts,0:3,[REF Blue Gears],Field-B,S
        """);
    return root;
  }

  static String robot(String half, int player) {
    return GAME + half + "/game_logs/" + player + "_1" + player + "_Nao000" + player + "/";
  }

  private void referee(int second) {
    log.at(second);
    switch (second) {
      case 5, 150 -> log.kickOff();
      case 15, 60, 160, 200, 245 -> log.play();
      case 25 -> log.penalize(1, 3, "pushing");
      case 40 -> log.unpenalize(1, 3);
      case 50, 235 -> log.goal(1);
      case 80 -> log.penalize(0, 1, "ballHolding");
      case 82 -> log.penalty(0, 1, "noPenalty").undo(1);
      case 115, 270 -> log.finishHalf();
      case 135 -> log.switchHalf();
      case 190 -> log.goal(0);
      default -> {}
    }
  }

  private void robots(int second, String half) {
    if (!log.state().equals("ready") && !log.state().equals("playing")) {
      return;
    }
    for (int side = 0; side < 2; side++) {
      for (int player = 1; player <= 3; player++) {
        double phase = second / (7.0 + player) + side * 2 + player;
        long x =
            Math.round(-6500 + 2600 * player + (player == 1 ? 200 : 1900) * StrictMath.sin(phase));
        long y = Math.round(700 * player * StrictMath.cos(phase * 0.7));
        boolean fallen = second % (player == 3 ? 22 : 94) < 3;
        if (second % 2 == 0 && !(side == 0 && player == 2 && second > 204)) {
          log.status(side, player, fallen, (float) x, (float) y, 3200 - 900 * player + 150 * side);
        }
        if (side == 1) {
          record(robot(half, player), second, player, fallen, (double) x, (double) y);
        }
      }
    }
  }

  private void record(String folder, int second, int player, boolean fallen, double x, double y) {
    long time = second * 1000L + player * CLOCK_AHEAD_MS;
    double heat = 40 + Math.rint(second * player * player / 80.0);
    robots
        .computeIfAbsent(folder + "game.log", unused -> ScriptedRobot.gameLog())
        .frame(
            time,
            log.state(),
            fallen,
            x,
            y,
            (double) log.remainingMs(),
            1 - second * player / 2000.0,
            heat);
    if (second % 5 == 0) {
      robots
          .computeIfAbsent(folder + "sensor.log", unused -> new ScriptedRobot())
          .sensors(time, 35, heat + 1);
    }
  }
}
