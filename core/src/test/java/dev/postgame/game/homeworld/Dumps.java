package dev.postgame.game.homeworld;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Analysis;
import dev.postgame.Postgame;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Synthetic dumps: none of these came from the game. */
final class Dumps {
  static final String NAME = "univstats-(Synthetic).2026.3.8.9-5-7.csv";
  static final String DUEL =
      """
      combatDuration,600.5
      1,0,Hgn_Carrier,2800,2800,1
      1,0,Hgn_Interceptor,450.5,450.5,5
      0,0,Hgn_Interceptor,0,450.5,5
      upgrade,0,InterceptorMAXSPEEDUpgrade1
      upgrade,0,InterceptorMAXSPEEDUpgrade2
      0,1,Vgr_Bomber,0,550,6
      1,1,Vgr_Destroyer,2000,2000,1
      upgrade,1,CorvetteTech
      """;

  private Dumps() {}

  static Analysis analyze(Postgame postgame, String name, byte[] content) {
    return postgame.analyze(new ByteArrayInputStream(content), name);
  }

  static Report read(String text) {
    return read(Postgame.create(), "renamed.csv", text);
  }

  static Report read(Postgame postgame, String name, String text) {
    Analysis analysis = analyze(postgame, name, text.getBytes(UTF_8));
    assertThat(analysis.summary().problems().listed()).isEmpty();
    assertThat(analysis.reports()).hasSize(1);
    return analysis.reports().get(0);
  }

  static @Nullable Object detail(Report report, String key) {
    return report.details().stream()
        .filter(fact -> fact.key().equals(key))
        .findFirst()
        .orElseThrow()
        .value();
  }

  /** Returns each row as the named cells with spaces between them, to three decimals. */
  static List<String> cells(Table table, String... keys) {
    return table.rows().stream()
        .map(row -> Stream.of(keys).map(key -> text(row.get(key))).collect(Collectors.joining(" ")))
        .toList();
  }

  private static String text(@Nullable Object value) {
    return value instanceof Number number
        ? BigDecimal.valueOf(number.doubleValue())
            .setScale(3, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        : Objects.toString(value, "-");
  }
}
