package dev.postgame.generate;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a living player does in one turn: move, fight, heal and capture. */
final class BotTurn {
  private static final int RESPAWN_MS = 4000;
  private static final int CAPTURE_EVERY_MS = 45_000;
  private static final int REACTION_MS = 300;
  private static final double ARRIVED = 24;
  private static final double HEADSHOT_CHANCE = 0.12;
  private static final double FRIENDLY_FIRE_CHANCE = 0.004;
  private static final double FALL_CHANCE = 0.00004;
  private static final double HEAL_CHANCE = 0.01;

  private final List<Bot> bots;
  private final Random random;
  private final ReplayWriter out;
  private final int capturePoints;
  private final long moveEveryMs;
  private final List<HarborMap.Place> bases = HarborMap.places("01");
  private final List<HarborMap.Place> objectives = HarborMap.places("ABC");
  private final List<HarborMap.Place> lookouts = HarborMap.places("+");
  private final Map<HarborMap.Place, Long> capturedAt = new HashMap<>();

  BotTurn(Scenario scenario, int capturePoints, Random random, ReplayWriter out) {
    this.moveEveryMs = scenario.moveEveryMs();
    this.random = random;
    this.out = out;
    this.capturePoints = capturePoints;
    this.bots =
        IntStream.range(0, scenario.players())
            .mapToObj(number -> new Bot(number, bases.get(number % 2), scenario.weapons(), random))
            .toList();
  }

  List<Bot> bots() {
    return bots;
  }

  void spawn(Bot bot, long now) throws IOException {
    bot.alive = true;
    bot.health = Bot.FULL_HEALTH;
    bot.x = bases.get(bot.team).x + 40 * (random.nextDouble() - 0.5);
    bot.y = bases.get(bot.team).y + 80 * (random.nextDouble() - 0.5);
    bot.foe = null;
    bot.restUntil = 0;
    chooseGoal(bot);
    out.event(now, "spawn").by(bot).at(bot).end();
  }

  void turn(Bot bot, long now) throws IOException {
    Bot foe = findFoe(bot, now);
    bot.step(foe != null || now < bot.restUntil ? 0.2 : 1, random);
    if (now >= bot.nextMoveLogAt) {
      bot.nextMoveLogAt = now + moveEveryMs;
      out.event(now, "move").by(bot).at(bot).end();
    }
    if (foe != null) {
      shoot(bot, foe, now);
    } else if (random.nextDouble() < FALL_CHANCE) {
      out.event(now, "kill").put("target", bot.id).put("weapon", "water").targetAt(bot).end();
      die(bot, now);
    } else if (bot.health < 60 && random.nextDouble() < HEAL_CHANCE) {
      bot.health += 40;
      out.event(now, "heal").by(bot).put("target", bot.id).put("amount", 40).end();
    } else if (now >= bot.restUntil && bot.distanceTo(bot.goal.x, bot.goal.y) < ARRIVED) {
      arrive(bot, now);
    }
  }

  private @Nullable Bot findFoe(Bot bot, long now) {
    if (bot.foe == null || !canShoot(bot, bot.foe)) {
      // A player glances at one opponent a turn, so that a turn costs the same with any number of
      // them.
      Bot other = bots.get(random.nextInt((bots.size() + bot.team) / 2) * 2 + 1 - bot.team);
      bot.foe = canShoot(bot, other) ? other : null;
      bot.readyAt = Math.max(bot.readyAt, now + REACTION_MS);
    }
    return bot.foe;
  }

  private static boolean canShoot(Bot bot, Bot other) {
    return other.alive
        && bot.distanceTo(other.x, other.y) < bot.weapon.range()
        && HarborMap.isInSight(bot.x, bot.y, other.x, other.y);
  }

  private void shoot(Bot bot, Bot foe, long now) throws IOException {
    if (now < bot.readyAt) {
      return;
    }
    bot.readyAt = now + (long) bot.weapon.reloadMs();
    out.event(now, "shot").by(bot).put("weapon", bot.weapon.label()).end();
    double chance =
        bot.skill
            * bot.weapon.precision()
            * (1 - 0.6 * bot.distanceTo(foe.x, foe.y) / bot.weapon.range());
    if (random.nextDouble() < chance) {
      hit(bot, foe, now);
    } else if (random.nextDouble() < FRIENDLY_FIRE_CHANCE * bots.size()) {
      Bot bystander = bots.get(random.nextInt(bots.size()));
      if (bystander != bot && canShoot(bot, bystander)) {
        hit(bot, bystander, now);
      }
    }
  }

  private void hit(Bot bot, Bot victim, long now) throws IOException {
    boolean headshot = random.nextDouble() < HEADSHOT_CHANCE;
    int damage =
        (int) (bot.weapon.damage() * (0.8 + 0.4 * random.nextDouble()) * (headshot ? 2 : 1));
    victim.health -= damage;
    out.event(now, "hit")
        .by(bot)
        .put("target", victim.id)
        .put("damage", damage)
        .put("weapon", bot.weapon.label())
        .flag("headshot", headshot)
        .end();
    if (victim.health <= 0) {
      out.event(now, "kill")
          .by(bot)
          .put("target", victim.id)
          .put("weapon", bot.weapon.label())
          .flag("headshot", headshot)
          .at(bot)
          .targetAt(victim)
          .end();
      die(victim, now);
    }
  }

  private static void die(Bot bot, long now) {
    bot.alive = false;
    bot.respawnAt = now + RESPAWN_MS;
  }

  private void arrive(Bot bot, long now) throws IOException {
    if (bot.goal.isObjective() && now >= capturedAt.getOrDefault(bot.goal, 0L) + CAPTURE_EVERY_MS) {
      capturedAt.put(bot.goal, now);
      out.event(now, "objective")
          .by(bot)
          .put("name", "captured point " + bot.goal.mark)
          .put("points", capturePoints)
          .end();
    }
    bot.restUntil = now + random.nextInt(2000);
    chooseGoal(bot);
  }

  private void chooseGoal(Bot bot) {
    List<HarborMap.Place> places = random.nextDouble() < 0.65 ? objectives : lookouts;
    bot.goal = places.get(random.nextInt(places.size()));
  }
}
