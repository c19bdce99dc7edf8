package dev.postgame.game.eve;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Plays a synthetic practice of three matches, and keeps the true figures that its logs should
 * give. Its {@link #main} writes {@code examples/eve}.
 */
final class Practice {
  static final Ship ALPHA = new Ship("Example Alpha", "Absolution");
  static final Ship BRAVO = new Ship("Example Bravo", "Ishtar");
  static final Ship CHARLIE = new Ship("Example Charlie", "Guardian");
  static final Ship DELTA = new Ship("Example Delta", "Tholos");
  static final Ship ECHO = new Ship("Example Echo", "Devoter");
  static final Ship ONE = new Ship("Target One", "Barghest");
  static final Ship TWO = new Ship("Target Two", "Sleipnir");
  static final Ship THREE = new Ship("Target Three", "Rook");
  static final Ship FOUR = new Ship("Target Four", "Curse");
  private static final List<String> QUALITIES =
      List.of("Grazes", "Glances Off", "Hits", "Penetrates", "Smashes", "Wrecks");

  private record Weapon(Ship ship, String name, int damage, int cycle, int lag) {}

  private static final List<Weapon> OURS =
      List.of(
          new Weapon(ALPHA, Log.GUN, 900, 4, 0),
          new Weapon(BRAVO, "Ogre II", 420, 4, 3),
          new Weapon(DELTA, "Small Breacher Pod Launcher", 70, 2, 1),
          new Weapon(DELTA, "200mm AutoCannon II", 260, 5, 9));
  private static final List<Weapon> THEIRS =
      List.of(
          new Weapon(ONE, "Nova Heavy Missile", 900, 5, 0),
          new Weapon(TWO, "425mm AutoCannon II", 700, 4, 4),
          new Weapon(FOUR, "Infiltrator II", 220, 6, 2));

  /** For each match, the sums by pilot and column. */
  final List<Map<String, Integer>> truths = new ArrayList<>();

  private final Random random = new Random(1);
  private final Map<Ship, Log> logs = new LinkedHashMap<>();
  private final Chat chat = new Chat();
  private final Set<Ship> dead = new HashSet<>();
  private final Map<Ship, Integer> wounds = new HashMap<>();
  private Map<String, Integer> truth = new HashMap<>();

  public static void main(String[] arguments) throws IOException {
    new Practice().writeTo(Path.of(arguments[0]));
  }

  Practice() {
    logs.put(ALPHA, new Log(ALPHA, Ship.Overview.TAGS_ONLY));
    logs.put(BRAVO, new Log(BRAVO, Ship.Overview.DASHES));
    logs.put(CHARLIE, new Log(CHARLIE, Ship.Overview.BRACKETS));
    logs.put(DELTA, new Log(DELTA, Ship.Overview.HULL_ONLY));
    chat.say(-300, "EVE System", "Channel changed to Local : GG-000")
        .say(-200, "This practice is synthetic. Sometimes logging in takes time");
    play(0, "gooo", "gf", Map.of(36, THREE, 84, FOUR), Map.of());
    chat.say(540, "go").say(545, "wait, not ready");
    play(600, "0", "Match completed!", Map.of(60, FOUR), Map.of(40, DELTA, 88, CHARLIE));
    play(1200, "go go go", "GGWP", Map.of(32, FOUR, 80, ONE), Map.of(56, BRAVO));
    logs.values().forEach(log -> log.notice(1400, "Ship stopping"));
  }

  void writeTo(Path folder) throws IOException {
    chat.writeTo(folder);
    for (Log log : logs.values()) {
      log.writeTo(folder);
    }
  }

  /** The maps say at which second each side's victims die. */
  private void play(
      int start, String go, String gf, Map<Integer, Ship> kills, Map<Integer, Ship> losses) {
    truth = new HashMap<>();
    truths.add(truth);
    dead.clear();
    wounds.clear();
    chat.say(start - 2, "2")
        .say(start - 1, "1")
        .say(start, go)
        .say(start + 2, ALPHA.pilot(), "go!");
    log(ALPHA)
        .notice(
            start + 1,
            "Your <b>Armor Command Burst II</b> has applied bonuses to <b>5</b> fleet members.");
    log(DELTA)
        .notice(
            start + 3, "The target <b>Rook</b> is too far away. It must be within <b>45 km</b>.");
    NavigableMap<Integer, Ship> ourCalls = calls(kills, TWO);
    NavigableMap<Integer, Ship> theirCalls = calls(losses, ALPHA);
    for (int t = 8; t <= 120; t++) {
      fire(start, t, OURS, ourCalls);
      fire(start, t, THEIRS, theirCalls);
      support(
          start + t,
          t,
          ourCalls.ceilingEntry(t).getValue(),
          theirCalls.ceilingEntry(t - 6).getValue());
      if (kills.containsKey(t)) {
        log(ALPHA).notice(start + t, Log.GUN + " deactivates as synthetic ship begins to explode.");
        log(BRAVO).notice(start + t + 1, "Drones engaging synthetic ship");
      }
      Stream.of(kills.get(t), losses.get(t)).filter(Objects::nonNull).forEach(this::die);
    }
    chat.say(start + 50, TWO.pilot(), "who pulled the trigger")
        .say(start + 125, TWO.pilot(), gf)
        .say(start + 127, ALPHA.pilot(), "gf");
  }

  private static NavigableMap<Integer, Ship> calls(Map<Integer, Ship> victims, Ship survivor) {
    NavigableMap<Integer, Ship> calls = new TreeMap<>(victims);
    calls.put(Integer.MAX_VALUE, survivor);
    return calls;
  }

  private void fire(int start, int t, List<Weapon> weapons, NavigableMap<Integer, Ship> calls) {
    for (Weapon weapon : weapons) {
      Ship source = weapon.ship();
      Ship target = calls.ceilingEntry(t - weapon.lag()).getValue();
      if (t % weapon.cycle() != 0 || dead.contains(source) || dead.contains(target)) {
        continue;
      }
      boolean aimed = !weapon.name().matches(".*(Missile|Launcher)");
      int quality = aimed ? random.nextInt(7) - 1 : 2;
      int amount = weapon.damage() * (4 + quality) / 6 + random.nextInt(20);
      if (quality < 0 && !calls.containsKey(t)) {
        witnesses(source, target)
            .forEach(log -> log.miss(start + t, source, target, weapon.name()));
        count(source, "misses", 1);
      } else {
        witnesses(source, target)
            .forEach(
                log ->
                    log.hit(
                        start + t,
                        source,
                        target,
                        amount,
                        weapon.name(),
                        QUALITIES.get(Math.max(0, quality))));
        count(source, "damage_done", amount);
        count(target, "damage_taken", amount);
        wounds.merge(target, amount, Integer::sum);
      }
    }
  }

  private void support(int now, int t, Ship ourTarget, Ship theirTarget) {
    if (t % 4 == 2
        && !dead.contains(CHARLIE)
        && !dead.contains(theirTarget)
        && !theirTarget.equals(CHARLIE)) {
      int amount = Math.min(wounds.getOrDefault(theirTarget, 0), 1100);
      wounds.merge(theirTarget, -amount, Integer::sum);
      witnesses(CHARLIE, theirTarget).forEach(log -> log.repair(now, CHARLIE, theirTarget, amount));
      count(CHARLIE, "repair_done", amount);
      count(theirTarget, "repair_taken", amount);
    }
    if (t % 12 == 0 && !dead.contains(FOUR) && !dead.contains(CHARLIE)) {
      log(CHARLIE).neut(now, FOUR, CHARLIE, 360);
      count(CHARLIE, "neut_taken", 360);
    }
    if (t == 49 && !dead.contains(FOUR)) {
      log(CHARLIE)
          .notice(
              now,
              Log.REPAIRER + " requires 130 units of charge. The capacitor has only 41 units.");
      log(CHARLIE)
          .notice(
              now,
              "Loading the Capacitor Booster Charge into the Capacitor Booster; this will take approximately 10 seconds.");
    }
    if (t == 21) {
      log(ALPHA).jammedBy(now, THREE);
      count(THREE, "jams_done", 1);
    }
    if (t % 45 == 15) {
      Stream.of(ALPHA, BRAVO, DELTA)
          .filter(ship -> !dead.contains(ship))
          .forEach(ship -> log(ship).scramble(now, ECHO, ourTarget));
      count(ECHO, "tackle_done", 1);
    }
  }

  private void die(Ship ship) {
    dead.add(ship);
    count(ship, "deaths", 1);
  }

  private Stream<Log> witnesses(Ship source, Ship target) {
    return Stream.of(logs.get(source), logs.get(target)).filter(Objects::nonNull);
  }

  private Log log(Ship ship) {
    return requireNonNull(logs.get(ship));
  }

  private void count(Ship ship, String column, int amount) {
    truth.merge(ship.pilot() + "/" + column, amount, Integer::sum);
  }
}
