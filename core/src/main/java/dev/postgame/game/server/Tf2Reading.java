package dev.postgame.game.server;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Kinds;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Tells Team Fortress's lines apart. Those that no statistic needs are passed over unread. */
final class Tf2Reading implements Rulebook.Reading {
  private static final Sides SIDES = Tf2Rulebook.SIDES;

  private final ServerLog log;
  private final Line line;
  private final Tf2Rounds rounds;

  Tf2Reading(ServerLog log) {
    this.log = log;
    this.line = log.line;
    this.rounds = new Tf2Rounds(log);
  }

  @Override
  public void player(Tag player) {
    if (player.person().respelled) {
      // An older plug-in, run beside the current one, writes its damage and healing a second time.
      if (line.take(" triggered ")) {
        log.leaveOut(LeftOut.Reason.REPEATED, OwnKinds.DAMAGE);
      }
    } else if (line.take(" triggered ")) {
      // The end of a pause is not always logged.
      rounds.pause(false);
      triggered(player, line.quoted());
    } else if (line.take(" killed ")) {
      kill(player, line.player());
    } else if (line.take(" committed suicide")) {
      String weapon = line.take(" with ") ? line.quoted() : null;
      Point at = line.point("attacker_position");
      Point.place(rounds.add(Kinds.KILL, player, player), Point.UNKNOWN, at).with(weapon);
    } else if (line.take(" spawned as ")) {
      chooseClass(player);
      Draft draft = rounds.running();
      if (draft != null) {
        draft.spawn(player);
      }
    } else if (line.take(" changed role to ")) {
      chooseClass(player);
    } else if (line.take(" disconnected")) {
      log.runsOn();
      leave(player);
    } else if (line.take(" joined team ") && SIDES.of(line.quoted()) == Sides.NONE) {
      leave(player);
    }
  }

  @Override
  public void server() {
    if (line.take("World triggered ")) {
      world(line.quoted());
    } else if (line.take("Team ")) {
      int side = SIDES.of(line.quoted());
      if (line.take(" current score \"") || line.take(" final score \"")) {
        int score = line.integer();
        line.expect('"');
        rounds.score(side, score);
      } else if (side != Sides.NONE && line.take(" triggered \"pointcaptured\"")) {
        capturePoint(side);
      }
    } else if (line.take("Tournament mode started")) {
      log.runsOn();
    } else if (line.take('"')) {
      line.expectNoPlayer();
    }
  }

  @Override
  public void end() {
    rounds.pause(false);
  }

  private void world(String what) {
    switch (what) {
      case "Round_Start" -> rounds.start(false);
      case "Mini_Round_Start" -> rounds.start(true);
      case "Round_Win" -> rounds.end(SIDES.of(line.text("winner")));
      case "Round_Stalemate" -> rounds.end(Sides.NONE);
      case "Game_Over" -> rounds.endGame();
      case "Game_Paused" -> rounds.pause(true);
      case "Game_Unpaused" -> rounds.pause(false);
      case "meta_data" -> {
        String map = line.text("map");
        if (map != null) {
          log.map(map);
        }
      }
      default -> {}
    }
  }

  private void triggered(Tag player, String what) {
    switch (what) {
      case "shot_fired" -> shot(Kinds.SHOT, player);
      case "shot_hit" -> shot(OwnKinds.SHOT_HIT, player);
      case "damage" -> damage(player);
      case "healed" -> {
        Tag target = against();
        int healing = line.integer("healing");
        capped(rounds.add(Kinds.HEAL, player, target), healing);
      }
      case "kill assist" -> {
        Tag victim = against();
        Point at = line.point("assister_position");
        Point.place(rounds.add(OwnKinds.ASSIST, player, victim), at, Point.UNKNOWN);
      }
      case "chargedeployed" -> {
        String medigun = line.text("medigun");
        rounds.add(OwnKinds.CHARGE, player, null).with(medigun);
      }
      case "medic_death" -> {
        Tag medic = against();
        if ("1".equals(line.text("ubercharge"))) {
          rounds.add(OwnKinds.DROP, medic, null);
        }
      }
      case "flagevent" -> {
        if ("captured".equals(line.text("event")) && player.plays()) {
          rounds.add(Kinds.OBJECTIVE, player, null).of(0).put("name", "captured the flag");
          rounds.add(OwnKinds.CAPTURE, player, null);
        }
      }
      default -> {}
    }
  }

  private Tag against() {
    line.expect(" against ");
    return line.player();
  }

  private void shot(int kind, Tag player) {
    line.expectClosed();
    String weapon = line.text("weapon");
    rounds.add(kind, player, null).with(weapon);
  }

  /** Older plug-ins name no victim. */
  private void damage(Tag attacker) {
    Tag victim = line.take(" against ") ? line.player() : null;
    int damage = line.integer("damage");
    String weapon = line.text("weapon");
    boolean headshot = line.text("headshot") != null;
    boolean airshot = line.text("airshot") != null;
    EventBatch event = rounds.add(victim == null ? OwnKinds.DAMAGE : Kinds.HIT, attacker, victim);
    capped(event, damage).with(weapon).flagged(headshot ? EventBatch.HEADSHOT : 0);
    if (airshot) {
      event.put("airshot", true);
    }
  }

  private static EventBatch capped(EventBatch event, int logged) {
    int counted = Math.max(0, Math.min(Tf2Rulebook.MOST_PER_LINE, logged));
    return counted == logged ? event.of(counted) : event.of(counted).put("logged", logged);
  }

  private void kill(Tag killer, Tag victim) {
    line.expect(" with ");
    line.expectClosed();
    String weapon = line.quoted();
    String how = Objects.requireNonNullElse(line.text("customkill"), "");
    Point from = line.point("attacker_position");
    Point to = line.point("victim_position");
    if (how.equals("feign_death")) {
      log.leaveOut(LeftOut.Reason.FEIGNED, Kinds.KILL);
      return;
    }
    EventBatch event =
        Point.place(rounds.add(Kinds.KILL, killer, victim), from, to)
            .with(weapon)
            .flagged(how.equals("headshot") ? EventBatch.HEADSHOT : 0);
    if (how.equals("backstab")) {
      event.put("backstab", true);
    }
  }

  private void capturePoint(int side) {
    String point = Objects.requireNonNullElse(line.text("cpname"), "").replace("#", "");
    List<Tag> cappers = new ArrayList<>();
    while (line.seek("(player")) {
      line.until(' ');
      cappers.add(line.player());
    }
    rounds
        .add(Kinds.OBJECTIVE, null, null)
        .forTeam(side)
        .of(0)
        .put("name", "captured " + (point.isEmpty() ? "a point" : point));
    cappers.forEach(capper -> rounds.add(OwnKinds.CAPTURE, capper, null));
  }

  private void chooseClass(Tag player) {
    String role = line.quoted().toLowerCase(Locale.ROOT);
    if (!role.equals("undefined") && !role.equals("unknown")) {
      player.person().role = role.equals("heavyweapons") ? "heavy" : role;
    }
  }

  private void leave(Tag player) {
    Draft draft = rounds.running();
    if (draft != null) {
      draft.leave(player);
    }
  }
}
