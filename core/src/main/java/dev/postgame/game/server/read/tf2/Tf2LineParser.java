package dev.postgame.game.server.read.tf2;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.LeftOutEvents;
import dev.postgame.game.server.read.LineCursor;
import dev.postgame.game.server.read.LineParser;
import dev.postgame.game.server.read.LoggedPosition;
import dev.postgame.game.server.read.MatchSplitter;
import dev.postgame.game.server.read.PlayerMention;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells Team Fortress's lines apart. Those that no statistic needs are passed over unread. */
public final class Tf2LineParser implements LineParser {
  private static final SideNames SIDES = SideNames.TF2;

  /** What cannot be triggered in a pause, whose end is not always logged. */
  private static final Set<String> SIGNS_OF_PLAY =
      Set.of(
          "shot_fired",
          "shot_hit",
          "damage",
          "healed",
          "kill assist",
          "chargedeployed",
          "medic_death",
          "flagevent");

  /** The game logs no pause, so each plug-in has its words: Game_Paused, matchunpause. */
  private static final Pattern PAUSE =
      Pattern.compile("(?i)(?:game|match)?[_ ]?(?:(?<begins>pause)|unpause|resume)d?");

  private final MatchSplitter splitter;
  private final LineCursor line;
  private final Tf2RoundTracker rounds;
  private final Tf2ScoreTracker scores;

  public Tf2LineParser(LineCursor line, MatchSplitter splitter) {
    this.splitter = splitter;
    this.line = line;
    this.rounds = new Tf2RoundTracker(line, splitter);
    this.scores = new Tf2ScoreTracker(splitter);
  }

  @Override
  public void player(PlayerMention player) {
    rounds.see(player);
    if (player.person().respelled) {
      // An older plug-in, run beside the current one, writes its damage and healing a second time.
      if (line.take(" triggered ")) {
        splitter.leaveOut(LeftOutEvents.Reason.REPEATED, ServerKinds.DAMAGE);
      }
    } else if (line.take(" triggered ")) {
      triggered(player, line.quoted());
    } else if (line.take(" killed ")) {
      kill(player, line.player());
    } else if (line.take(" committed suicide")) {
      String weapon = line.take(" with ") ? line.quoted() : null;
      LoggedPosition at = line.point("attacker_position");
      LoggedPosition.place(rounds.add(EventKinds.KILL, player, player), LoggedPosition.UNKNOWN, at)
          .with(weapon);
    } else if (line.take(" spawned as ")) {
      chooseClass(player);
      CandidateMatch candidate = rounds.running();
      if (candidate != null) {
        candidate.spawn(player);
      }
    } else if (line.take(" changed role to ")) {
      chooseClass(player);
    } else if (line.take(" disconnected")) {
      rounds.leave(player);
    } else if (line.take(" joined team ")) {
      PlayerMention moved = player.on(SIDES.of(line.quoted()));
      if (moved.plays()) {
        rounds.see(moved);
      } else {
        rounds.leave(player);
      }
    }
  }

  @Override
  public void server() {
    if (line.take("World triggered ")) {
      world(line.quoted());
    } else if (line.take("Team ")) {
      int side = SIDES.of(line.quoted());
      if (line.take(" current score \"")) {
        scores.announce(side, score());
      } else if (line.take(" final score \"")) {
        scores.finish(side, score());
      } else if (side != SideNames.NONE && line.take(" triggered \"pointcaptured\"")) {
        capturePoint(side);
      }
    } else if (line.take("Tournament mode started") || line.take("FoundTournament mode started")) {
      splitter.expectWarmUp();
    } else if (line.take('"')) {
      line.expectNoPlayer();
    }
  }

  @Override
  public void end() {
    rounds.endMap();
  }

  private void world(String what) {
    switch (what) {
      case "Round_Start" -> rounds.start(false);
      case "Mini_Round_Start" -> rounds.start(true);
      case "Round_Setup_Begin", "Round_Setup_End" -> rounds.setUp();
      case "Mini_Round_Win" -> rounds.endStage();
      case "Round_Win" -> rounds.end(SIDES.of(line.text("winner")));
      case "Round_Stalemate" -> rounds.end(SideNames.NONE);
      case "Game_Over" -> rounds.endGame();
      case "Pause_Length" -> rounds.pause(false);
      case "meta_data" -> {
        String map = line.text("map");
        if (map != null) {
          splitter.map(map);
        }
      }
      default -> followPause(what);
    }
  }

  private void triggered(PlayerMention player, String what) {
    if (rounds.isPaused() && SIGNS_OF_PLAY.contains(what)) {
      rounds.playOn();
    }
    switch (what) {
      case "shot_fired" -> shot(EventKinds.SHOT, player);
      case "shot_hit" -> shot(ServerKinds.SHOT_HIT, player);
      case "damage" -> damage(player);
      case "healed" -> {
        PlayerMention target = against();
        int healing = line.integer("healing");
        capped(rounds.add(EventKinds.HEAL, player, target), healing);
      }
      case "kill assist" -> {
        PlayerMention victim = against();
        LoggedPosition at = line.point("assister_position");
        LoggedPosition.place(
            rounds.add(ServerKinds.ASSIST, player, victim), at, LoggedPosition.UNKNOWN);
      }
      case "chargedeployed" -> {
        String medigun = line.text("medigun");
        rounds.add(ServerKinds.CHARGE, player, null).with(medigun);
      }
      case "medic_death" -> {
        PlayerMention medic = against();
        if ("1".equals(line.text("ubercharge"))) {
          rounds.add(ServerKinds.DROP, medic, null);
        }
      }
      case "flagevent" -> {
        if ("captured".equals(line.text("event")) && player.plays()) {
          rounds
              .addCapture(EventKinds.OBJECTIVE, player)
              .of(0)
              .put("name", ServerKinds.FLAG_CAPTURED);
          rounds.addCapture(ServerKinds.CAPTURE, player);
        }
      }
      default -> followPause(what);
    }
  }

  private void followPause(String what) {
    Matcher pause = PAUSE.matcher(what);
    if (pause.matches()) {
      rounds.pause(pause.group("begins") != null);
    }
  }

  private PlayerMention against() {
    line.expect(" against ");
    return line.player();
  }

  private void shot(int kind, PlayerMention player) {
    line.expectClosed();
    String weapon = line.text("weapon");
    rounds.add(kind, player, null).with(weapon);
  }

  /** Older plug-ins name no victim. */
  private void damage(PlayerMention attacker) {
    PlayerMention victim = line.take(" against ") ? line.player() : null;
    int damage = line.integer("damage");
    String weapon = line.text("weapon");
    boolean headshot = line.text("headshot") != null;
    boolean airshot = line.text("airshot") != null;
    EventBatch event =
        rounds.add(victim == null ? ServerKinds.DAMAGE : EventKinds.HIT, attacker, victim);
    capped(event, damage).with(weapon).flagged(headshot ? EventBatch.HEADSHOT : 0);
    if (airshot) {
      event.put("airshot", true);
    }
  }

  private static EventBatch capped(EventBatch event, int logged) {
    int counted = Math.max(0, Math.min(ServerKinds.MOST_PER_LINE, logged));
    return counted == logged ? event.of(counted) : event.of(counted).put("logged", logged);
  }

  private void kill(PlayerMention killer, PlayerMention victim) {
    rounds.see(victim);
    line.expect(" with ");
    line.expectClosed();
    String weapon = line.quoted();
    String how = Objects.requireNonNullElse(line.text("customkill"), "");
    LoggedPosition from = line.point("attacker_position");
    LoggedPosition to = line.point("victim_position");
    if (how.equals("feign_death")) {
      splitter.leaveOut(LeftOutEvents.Reason.FEIGNED, EventKinds.KILL);
      return;
    }
    EventBatch event =
        LoggedPosition.place(rounds.add(EventKinds.KILL, killer, victim), from, to)
            .with(weapon)
            .flagged(how.equals("headshot") ? EventBatch.HEADSHOT : 0);
    if (how.equals("backstab")) {
      event.put("backstab", true);
    }
  }

  private void capturePoint(int side) {
    String point = Objects.requireNonNullElse(line.text("cpname"), "").replace("#", "");
    LoggedPosition where = line.point("position1");
    List<PlayerMention> cappers = new ArrayList<>();
    while (line.seek("(player")) {
      line.until(' ');
      cappers.add(line.player());
    }
    EventBatch capture =
        rounds
            .addCapture(EventKinds.OBJECTIVE, null)
            .forTeam(side)
            .of(0)
            .put("name", "captured " + (point.isEmpty() ? "a point" : point));
    if (!point.isEmpty()) {
      capture.at(where.x(), where.y(), where.z()).put("place", point);
    }
    cappers.forEach(capper -> rounds.addCapture(ServerKinds.CAPTURE, capper));
  }

  private void chooseClass(PlayerMention player) {
    String role = line.quoted().toLowerCase(Locale.ROOT);
    if (!role.equals("undefined") && !role.equals("unknown")) {
      player.person().role = role.equals("heavyweapons") ? "heavy" : role;
    }
  }

  private int score() {
    int score = line.integer();
    line.expect('"');
    return score;
  }
}
