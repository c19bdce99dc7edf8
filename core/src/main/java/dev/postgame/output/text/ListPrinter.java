package dev.postgame.output.text;

import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.output.Printer;
import dev.postgame.report.NumberText;
import java.io.IOException;
import java.util.List;

/**
 * Lists matches briefly: when, where, from which files, and the game's facts about how each was
 * found.
 */
public final class ListPrinter implements Printer {
  private static final int FILES = 12;

  private final TextPage page;

  public ListPrinter(TextPage page) {
    this.page = page;
  }

  @Override
  public void match(Report report) throws IOException {
    page.heading(report.id());
    page.line(TextPrinter.headline(report));
    TextPrinter.details(page, report);
    List<String> files = report.files();
    page.aside(
        "Files: "
            + String.join(", ", files.subList(0, Math.min(FILES, files.size())))
            + (files.size() > FILES ? " and " + (files.size() - FILES) + " more" : ""));
  }

  @Override
  public void finish(Summary summary) throws IOException {
    page.heading(NumberText.counted(summary.matches().rows().size(), "match", "matches"));
  }
}
