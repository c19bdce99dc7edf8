package dev.postgame.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class GroupDifferenceTest {
  private static GroupSample<String> means(double... values) {
    GroupSample<String> sample = new GroupSample<>(figure -> null);
    add(sample, "", values);
    return sample;
  }

  private static void add(GroupSample<String> sample, String stratum, double... values) {
    for (double value : values) {
      sample.nextMatch(stratum);
      sample.add("f", value, 1);
    }
  }

  private static GroupDifference withP(double p) {
    return new GroupDifference(0, 1, 9, 9, new Estimate(1, 1, 9), 1, p);
  }

  /** Student's sleep data, for which R's t.test gives 17.776 degrees and p = 0.07939. */
  @Test
  void aMeanHasWelchsInterval() {
    Estimate difference =
        GroupDifference.of(
                means(0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2),
                means(1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4),
                "f",
                false)
            .difference();
    assertThat(difference.degreesOfFreedom()).isCloseTo(17.776, within(0.001));
    assertThat(difference.p()).isCloseTo(0.07939, within(0.00001));
    assertThat(difference.value() - difference.margin()).isCloseTo(-0.20548, within(0.00001));
  }

  @Test
  void aMatchWithoutAFigureCountsAsZeroOfItsBase() {
    GroupSample<String> sample = new GroupSample<>(figure -> "kills");
    sample.nextMatch("");
    sample.addBase("kills", 30);
    sample.nextMatch("");
    sample.addBase("kills", 10);
    sample.add("rifle", 4, 10);
    assertThat(sample.total("rifle").value()).isEqualTo(0.1);
    assertThat(sample.total("rifle").matches()).isEqualTo(2);
    assertThat(sample.total("never met").value()).isZero();
  }

  @Test
  void threeWinsAgainstThreeLossesProveLittle() {
    GroupDifference contrast = GroupDifference.of(means(0, 0, 0), means(1, 1, 1), "f", true);
    assertThat(contrast.p()).isGreaterThan(0.02);
    assertThat(contrast.difference().margin()).isGreaterThan(0.5);
  }

  @Test
  void strataUndoAChangeOfMix() {
    GroupSample<String> a = means();
    add(a, "small", 9, 11, 9, 11, 9, 11);
    add(a, "large", 49, 51);
    GroupSample<String> b = means();
    add(b, "small", 8, 10);
    add(b, "large", 48, 50, 48, 50, 48, 50);
    assertThat(b.total("f").value()).isGreaterThan(a.total("f").value());
    assertThat(GroupDifference.of(a, b, "f", false).difference().value())
        .isCloseTo(-1, within(1e-9));
  }

  @Test
  void oneMatchGivesValuesAndNoInterval() {
    GroupDifference contrast = GroupDifference.of(means(1), means(2, 4), "f", false);
    assertThat(List.of(contrast.a(), contrast.b())).containsExactly(1.0, 3.0);
    assertThat(contrast.difference()).isNull();
  }

  @Test
  void holmStopsAtItsFirstFailureAndBenjaminiAndHochbergDoNot() {
    List<GroupDifference> all =
        DoubleStream.of(0.01, 0.02, 0.024, 0.3).mapToObj(GroupDifferenceTest::withP).toList();
    assertThat(all.stream().filter(Significance.amongFigures(all, 0.05))).hasSize(1);
    assertThat(all.stream().filter(Significance.amongPlaces(all))).hasSize(3);
  }
}
