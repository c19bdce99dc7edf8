package dev.postgame.game.server.read.cs2;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.game.server.read.LineCursor;
import dev.postgame.game.server.read.LineParser;
import dev.postgame.game.server.read.MatchSplitter;
import dev.postgame.game.server.read.PlayerMention;
import dev.postgame.game.server.read.ScoreboardBuilder;
import dev.postgame.input.ByteCache;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells Counter-Strike's lines apart. Those that no statistic needs are passed over unread. */
public final class Cs2LineParser implements LineParser {
  private static final SideNames SIDES = SideNames.CS2;

  /**
   * What follows the mode and the map group in a Game Over line: the map, and CT's score and T's.
   */
  private static final Pattern RESULT =
      Pattern.compile(" (\\S{1,128}) score (\\d{1,6}):(\\d{1,6}) after");

  private final MatchSplitter splitter;
  private final LineCursor line;
  private final Cs2RoundTracker rounds;
  private final Cs2CombatParser combat;
  private final @Nullable String[] teamNames = new String[2];
  private final ByteCache<int[]> headings = new ByteCache<>(ScoreboardBuilder::places);
  private @Nullable ScoreboardBuilder scoreboard;
  private int @Nullable [] places;
  private @Nullable PlayerMention defuser;
  private boolean defuseLogged;

  public Cs2LineParser(LineCursor line, MatchSplitter splitter) {
    this.splitter = splitter;
    this.line = line;
    this.rounds = new Cs2RoundTracker(line, splitter);
    this.combat = new Cs2CombatParser(line, rounds);
  }

  @Override
  public void player(PlayerMention player) {
    rounds.see(player);
    if (line.take(" [")) {
      combat.positioned(player);
    } else if (line.take(" assisted killing ")) {
      combat.assist(player, false);
    } else if (line.take(" flash-assisted killing ")) {
      combat.assist(player, true);
    } else if (line.take(" triggered ")) {
      triggered(player, line.quoted());
    } else if (line.take(" switched from team <")) {
      line.until('>');
      line.expect(" to <");
      PlayerMention moved = player.on(SIDES.of(line.until('>')));
      if (moved.plays()) {
        rounds.arrive(moved);
      } else {
        rounds.depart(moved);
      }
    } else if (line.take(" disconnected")) {
      rounds.depart(player);
    } else if (line.take(" entered the game") || line.take(" purchased ")) {
      rounds.arrive(player);
    }
  }

  @Override
  public void server() {
    if (line.take('"')) {
      scoreboard();
    } else if (line.take("World triggered ")) {
      world(line.quoted());
    } else if (line.take("Starting Freeze period")) {
      rounds.startFreeze();
    } else if (line.take("Team playing ") || line.take("MatchStatus: Team playing ")) {
      int side = SIDES.of(line.quoted());
      if (side != SideNames.NONE) {
        teamNames[side] = line.take(": ") ? line.rest() : null;
      }
    } else if (line.take("Team ")) {
      int side = SIDES.of(line.quoted());
      if (line.take(" triggered ")) {
        decide(side, line.quoted());
      }
    } else if (line.take("Match pause is ")) {
      rounds.pause(line.take("enabled"));
    } else if (line.take("Game Over:")) {
      endGame();
    } else if (line.take("JSON_BEGIN")) {
      scoreboard = null;
    }
  }

  @Override
  public void end() {
    rounds.endMap();
    Arrays.fill(teamNames, null);
  }

  private void world(String what) {
    switch (what) {
      case "Match_Start" -> {
        if (line.take(" on ")) {
          splitter.changeMap(line.quoted());
        }
        rounds.startMatch();
      }
      case "Warmup_Start" -> rounds.startWarmUp();
      case "Warmup_End" -> rounds.endWarmUp();
      case "Round_Start" -> {
        rounds.startPlay();
        defuser = null;
        defuseLogged = false;
      }
      case "Match_Reloaded" -> rounds.restore();
      case "SFUI_Notice_Round_Draw" -> decide(SideNames.NONE, what);
      default -> {
        if (what.startsWith("Restart_Round")) {
          rounds.restart();
        }
      }
    }
  }

  private void endGame() {
    Matcher result = RESULT.matcher(line.rest());
    if (result.find()) {
      splitter.map(result.group(1));
      rounds.endGame(Integer.parseInt(result.group(2)), Integer.parseInt(result.group(3)));
    } else {
      rounds.endGame(-1, -1);
    }
  }

  private void decide(int winner, String notice) {
    if (!notice.startsWith("SFUI_Notice_")) {
      return;
    }
    int ct = line.integer("CT");
    int t = line.integer("T");
    if (rounds.isRestoring()) {
      // Loading a backup ends the round with the backup's score.
      rounds.announce(ct + t + 1);
      return;
    }
    // A draw only marks a restart: it is no completed round.
    CandidateMatch candidate = winner == SideNames.NONE ? null : rounds.win();
    if (candidate == null || candidate.round().ended) {
      return;
    }
    String reason = notice.substring("SFUI_Notice_".length()).toLowerCase(Locale.ROOT);
    if (reason.equals("bomb_defused") && defuser != null && !defuseLogged) {
      objective(candidate, defuser, ServerKinds.DEFUSED).flagged(EventBatch.INFERRED);
    } else if (reason.equals("target_bombed")) {
      objective(candidate, null, "bomb exploded").forTeam(winner);
    }
    candidate.endRound(winner).put("reason", reason);
    CandidateRound round = candidate.round();
    System.arraycopy(teamNames, 0, round.teamNames, 0, teamNames.length);
    Arrays.fill(teamNames, null);
    round.scores[0] = ct;
    round.scores[1] = t;
    round.number = Math.max(round.number, ct + t);
  }

  private void triggered(PlayerMention player, String what) {
    CandidateMatch candidate = rounds.running();
    if (candidate == null) {
      return;
    }
    switch (what) {
      case "Planted_The_Bomb" -> {
        EventBatch planted = objective(candidate, player, ServerKinds.PLANTED);
        if (line.take(" at bombsite ")) {
          planted.put("site", line.rest());
        }
      }
      case "Defused_The_Bomb" -> {
        if (!candidate.round().ended || defuser == null) {
          objective(candidate, player, ServerKinds.DEFUSED);
        }
        defuseLogged = true;
      }
      case "Begin_Bomb_Defuse_With_Kit", "Begin_Bomb_Defuse_Without_Kit" -> {
        defuser = player;
        bomb(candidate, player, "defusing");
      }
      case "Bomb_Begin_Plant" -> bomb(candidate, player, "planting");
      case "Got_The_Bomb" -> bomb(candidate, player, "picked_up");
      case "Dropped_The_Bomb" -> bomb(candidate, player, "dropped");
      default -> {}
    }
  }

  /** After the round the bomb changes hands as sides swap, which is nobody's move. */
  private static void bomb(CandidateMatch candidate, PlayerMention player, String action) {
    if (!candidate.round().ended) {
      candidate.add(ServerKinds.BOMB, player, null).put("action", action);
    }
  }

  private static EventBatch objective(
      CandidateMatch candidate, @Nullable PlayerMention player, String name) {
    return candidate.add(EventKinds.OBJECTIVE, player, null).of(0).put("name", name);
  }

  /** Reads a line of the game's scoreboard, after its first quote. */
  private void scoreboard() {
    if (line.take("round_number\"") && line.seek("\"")) {
      int number = line.integer();
      line.expect('"');
      rounds.announce(number);
      scoreboard = new ScoreboardBuilder(number - 1);
      rounds.keep(scoreboard);
    } else if (scoreboard != null && line.take("fields\"") && line.seek("\"")) {
      places = line.rest(headings);
    } else if (scoreboard != null && places != null && line.take("player_") && line.seek(": \"")) {
      scoreboard.readRow(line, places);
    } else {
      line.expectNoPlayer();
    }
  }
}
