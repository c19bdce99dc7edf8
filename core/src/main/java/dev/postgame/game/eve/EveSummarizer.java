package dev.postgame.game.eve;

import dev.postgame.engine.Job;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.Settings;
import dev.postgame.engine.Summarizer;
import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.input.TextDecoder;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What differs from other games in the totals across matches. */
final class EveSummarizer implements Summarizer {
  private final Set<String> unmet = new TreeSet<>();

  EveSummarizer(Settings settings) {
    if (settings.depth() != Settings.Depth.LIST) {
      settings.get(EveSettings.FLEET).ifPresent(unmet::addAll);
      settings.get(EveSettings.OPPONENTS).ifPresent(unmet::addAll);
    }
  }

  @Override
  public void add(Report report, Job job) {
    for (Row row : report.players().rows()) {
      unmet.remove(String.valueOf(row.text("name")).toLowerCase(Locale.ROOT));
    }
  }

  @Override
  public List<Table> finish(ProblemLog problems) {
    for (String name : unmet) {
      problems.note(
          null,
          0,
          "unknown-player",
          "a side is set for "
              + TextDecoder.quote(name)
              + ", but no report has a pilot of that name");
    }
    return List.of();
  }

  /** Sides are inferred anew in each match, so they are not the same teams throughout. */
  @Override
  public @Nullable String key(Report report, Table table, Row row) {
    return table.key().equals("teams") ? null : row.text("id");
  }
}
