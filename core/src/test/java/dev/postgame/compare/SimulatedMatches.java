package dev.postgame.compare;

import dev.postgame.Comparer;
import dev.postgame.Postgame;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Comparison;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import dev.postgame.spi.MatchStart;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Reports of matches that differ among themselves, as real ones do: in length, in which weapons are
 * in fashion, and in how well people aim. Some weapons are rare, and one statistic is skewed.
 */
final class SimulatedMatches {
  /** The true shares of kills. */
  static final double[] SHARES = {0.35, 0.25, 0.2, 0.1, 0.06, 0.03, 0.008, 0.002};

  static final double ACCURACY = 0.3;
  static final double LENGTH_MS = 600_000;

  private static final Postgame POSTGAME = Postgame.create();
  private static final Column WEAPON = Column.of("weapon", "Weapon", Type.TEXT, "");
  private static final Column KILLS = Column.of("kills", "Kills", Type.COUNT, "");
  private static final Column SHOTS = Column.of("shots", "Shots", Type.COUNT, "");
  private static final Column HITS = Column.of("hits", "Hits", Type.COUNT, "");
  private static final Column AIM = Column.of("accuracy", "Aim", Type.SHARE, "").ratio(HITS, SHOTS);
  private static final Column GOLD = Column.of("gold", "Gold", Type.AMOUNT, "");

  private final Random random;

  SimulatedMatches(long seed) {
    random = new Random(seed);
  }

  /** In the second group, the first weapon takes {@code shift} of all kills from the second. */
  Comparison compare(int matchesA, int matchesB, double shift) {
    Comparer comparer = Comparer.between(POSTGAME, "a", "b");
    for (int i = 0; i < matchesA; i++) {
      comparer.addToA(match(0));
    }
    for (int i = 0; i < matchesB; i++) {
      comparer.addToB(match(shift));
    }
    return comparer.finish();
  }

  private Report match(double shift) {
    double length = 0.4 + 1.2 * random.nextDouble();
    ReportBuilder report = new ReportBuilder("simulated", "", MatchStart.of("match"));
    report.durationMs(Math.round(length * LENGTH_MS));
    report.winner(random.nextBoolean() ? "red" : "blue");
    report.teams(List.of(Columns.ID, Columns.NAME, GOLD), List.of(team("red"), team("blue")));
    int[] kills = kills((int) (80 * length), shift);
    double aim = ACCURACY + 0.2 * (random.nextDouble() - 0.5);
    List<Row> rows = new ArrayList<>();
    for (int weapon = 0; weapon < kills.length; weapon++) {
      if (kills[weapon] > 0) {
        int shots = 4 * kills[weapon];
        rows.add(
            Row.builder()
                .set(WEAPON, "w" + weapon)
                .set(KILLS, kills[weapon])
                .set(SHOTS, shots)
                .set(HITS, random.doubles(shots).filter(draw -> draw < aim).count())
                .build());
      }
    }
    report.table(new Table("weapons", "", "", List.of(WEAPON, KILLS, SHOTS, HITS, AIM), rows));
    return report.build();
  }

  private Row team(String id) {
    return Row.builder().set(Columns.ID, id).set(GOLD, Math.exp(random.nextGaussian())).build();
  }

  /** Each kill may repeat an earlier one's weapon. The shares stay true, and vary far more. */
  private int[] kills(int count, double shift) {
    int[] byWeapon = new int[SHARES.length];
    int[] weapons = new int[count];
    for (int kill = 0; kill < count; kill++) {
      weapons[kill] =
          random.nextInt(kill + 10) < 10 ? weapon(shift) : weapons[random.nextInt(kill)];
      byWeapon[weapons[kill]]++;
    }
    return byWeapon;
  }

  private int weapon(double shift) {
    double draw = random.nextDouble();
    if (draw < SHARES[0] + shift) {
      return 0;
    }
    int weapon = 1;
    for (double sum = SHARES[0] + SHARES[1]; draw >= sum && weapon < SHARES.length - 1; ) {
      sum += SHARES[++weapon];
    }
    return weapon;
  }
}
