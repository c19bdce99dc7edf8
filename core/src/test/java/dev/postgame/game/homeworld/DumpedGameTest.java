package dev.postgame.game.homeworld;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.game.homeworld.model.Squadron;
import dev.postgame.game.homeworld.read.DumpBuilder;
import dev.postgame.spi.MatchIdentity;
import java.math.BigDecimal;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DumpedGameTest {
  private static final Squadron SCOUT = squadron(0, "Hgn_Scout", "300");
  private static final Squadron BOMBER = squadron(1, "Vgr_Bomber", "550");

  @Test
  void aSortedAndReformattedCopyIsTheSameMatch() {
    assertThat(identity(true, BOMBER, squadron(0, "HGN_SCOUT", "300.00")))
        .isEqualTo(identity(false, SCOUT, BOMBER));
  }

  @Test
  void otherOwnersOrCostsMakeAnotherMatch() {
    assertThat(identity(false, SCOUT, BOMBER))
        .isNotEqualTo(
            identity(false, squadron(1, "Hgn_Scout", "300"), squadron(0, "Vgr_Bomber", "550")))
        .isNotEqualTo(
            identity(false, squadron(0, "Hgn_Scout", "550"), squadron(1, "Vgr_Bomber", "300")));
  }

  private static MatchIdentity identity(boolean costPerShip, Squadron... squadrons) {
    DumpBuilder dump = new DumpBuilder(costPerShip);
    Stream.of(squadrons).forEach(dump::add);
    return dump.build().identity();
  }

  private static Squadron squadron(int player, String ship, String cost) {
    return new Squadron(player, ship, false, BigDecimal.ZERO, new BigDecimal(cost), 3);
  }
}
