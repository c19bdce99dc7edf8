package dev.postgame.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnTest {
  private static Column kills() {
    return Column.of("kills", "Kills", Column.Type.COUNT, "Of opponents.");
  }

  @Test
  void columnsAreEqualOnlyIfEveryComponentIs() {
    List<Column> eachWithOneChange =
        List.of(
            Column.of("frags", "Kills", Column.Type.COUNT, "Of opponents."),
            Column.of("kills", "Frags", Column.Type.COUNT, "Of opponents."),
            Column.of("kills", "Kills", Column.Type.AMOUNT, "Of opponents."),
            Column.of("kills", "Kills", Column.Type.COUNT, "Of anyone."),
            kills().in("ships"),
            kills().totalled(Total.Simple.MAX),
            kills().secondary());
    assertThat(eachWithOneChange)
        .hasSameSizeAs(Column.class.getRecordComponents())
        .doesNotContain(kills());
    assertThat(kills()).isEqualTo(kills()).hasSameHashCodeAs(kills());
  }
}
