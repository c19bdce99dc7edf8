package dev.postgame.analysis.shooter;

import dev.postgame.analysis.CreditLedger;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import java.util.Map;

/** Credits the statistics that a {@link LogCapabilities} adds. */
final class ExtraCredits implements MatchListener {
  private final CreditLedger ledger;
  private final PerPlayer<LogCapabilities.Credit[]> byKind;

  ExtraCredits(ShooterAnalysis shooter) {
    this.ledger = shooter.ledger();
    this.byKind =
        new PerPlayer<>(
            kind ->
                shooter.capabilities().credits().stream()
                    .filter(credit -> credit.kind() == kind)
                    .toArray(LogCapabilities.Credit[]::new));
  }

  @Override
  public boolean wants(int kind) {
    return byKind.get(kind).length > 0;
  }

  @Override
  public void on(EventBatch events, int i) {
    for (LogCapabilities.Credit credit : byKind.get(events.kind(i))) {
      int player = credit.toTarget() ? events.target(i) : events.actor(i);
      if (player != Roster.NONE && hasAll(events, i, credit.having())) {
        ledger.credit(
            player,
            credit.column(),
            credit.column().type() == Column.Type.COUNT ? 1 : events.amount(i),
            events,
            i);
      }
    }
  }

  private static boolean hasAll(EventBatch events, int i, Map<String, Object> attributes) {
    if (attributes.isEmpty()) {
      return true;
    }
    for (Map.Entry<String, Object> attribute : attributes.entrySet()) {
      if (!attribute.getValue().equals(events.attribute(i, attribute.getKey()))) {
        return false;
      }
    }
    return true;
  }
}
