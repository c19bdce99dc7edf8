package dev.postgame.generate;

import dev.postgame.output.json.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Plays a match tick by tick, in constant memory. It uses only arithmetic that is the same on every
 * machine.
 */
public final class Simulation {
  private static final int TICK_MS = 100;
  private static final int ROUND_MS = 90_000;
  private static final int BREAK_MS = 3000;
  private static final List<String> TEAMS = List.of("blue", "amber");

  private final Scenario scenario;
  private final boolean inRounds;
  private long roundEndsAt;
  private long nextRoundAt;
  private volatile double progress;

  public Simulation(Scenario scenario) {
    this.scenario = scenario;
    this.inRounds = scenario.mode() == Scenario.Mode.ROUNDS;
  }

  /** Returns the share that has been written, for another thread to show. */
  public double progress() {
    return progress;
  }

  public void writeTo(OutputStream stream) throws IOException {
    ReplayWriter out =
        new ReplayWriter(
            stream, scenario.events(), new FaultInjector(scenario.faults(), scenario.seed()));
    // Neighbouring seeds would otherwise begin with nearly the same numbers.
    BotTurn battle =
        new BotTurn(
            scenario, inRounds ? 0 : 3, new Random(scenario.seed() * 0x9e3779b97f4a7c15L), out);
    out.whole(header(battle.bots()));
    for (long tick = 0; tick < scenario.durationMs() && !out.isFull(); tick += TICK_MS) {
      if (inRounds) {
        referee(battle, tick, out);
      }
      play(battle, tick);
      progress =
          Math.max(
              (double) tick / scenario.durationMs(), (double) out.written() / scenario.events());
    }
    out.whole(
        "{\"t\":"
            + (out.isFull() ? out.lastTime() : scenario.durationMs())
            + ",\"type\":\"match_end\"}");
    out.flush();
  }

  private void play(BotTurn battle, long tick) throws IOException {
    List<Bot> bots = battle.bots();
    for (int i = 0; i < bots.size(); i++) {
      Bot bot = bots.get(i);
      long now =
          tick == 0 ? 0 : Math.min(scenario.durationMs(), tick + (long) i * TICK_MS / bots.size());
      if (bot.alive) {
        battle.turn(bot, now);
      } else if (!inRounds && now >= bot.respawnAt) {
        battle.spawn(bot, now);
      }
    }
  }

  /** A round ends when a team is gone or time is up; more health left wins it. */
  private void referee(BotTurn battle, long now, ReplayWriter out) throws IOException {
    if (now >= nextRoundAt) {
      out.event(now, "round_start").end();
      for (Bot bot : battle.bots()) {
        battle.spawn(bot, now);
      }
      roundEndsAt = now + ROUND_MS;
      nextRoundAt = Long.MAX_VALUE;
    }
    int[] health = new int[TEAMS.size()];
    battle.bots().forEach(bot -> health[bot.team] += bot.alive ? bot.health : 0);
    if (nextRoundAt == Long.MAX_VALUE && (health[0] == 0 || health[1] == 0 || now >= roundEndsAt)) {
      out.event(now, "round_end").put("winner", TEAMS.get(health[0] > health[1] ? 0 : 1)).end();
      nextRoundAt = now + BREAK_MS;
    }
  }

  private String header(List<Bot> bots) {
    String players =
        bots.stream()
            .map(
                bot ->
                    "{'id':'"
                        + bot.id
                        + "','name':'"
                        + bot.name
                        + "','team':'"
                        + TEAMS.get(bot.team)
                        + "'}")
            .collect(Collectors.joining(","));
    String header =
        "{'type':'header','version':1,'match_id':%s,'map':{'name':'harbor','width':"
            + HarborMap.WIDTH
            + ",'height':"
            + HarborMap.HEIGHT
            + "},'teams':[{'id':'blue','name':'Blue'},{'id':'amber','name':'Amber'}],'players':["
            + players
            + "],'rules':{'kill_points':"
            + (inRounds ? 0 : 1)
            + "},'tags':%s}";
    Map<String, String> tags = new LinkedHashMap<>(Map.of("source", "simulated"));
    tags.putAll(scenario.tags());
    return header
        .replace('\'', '"')
        .formatted(Json.text(scenario.name() + "-" + scenario.seed()), Json.text(tags));
  }
}
