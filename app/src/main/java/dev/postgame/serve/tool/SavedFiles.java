package dev.postgame.serve.tool;

import dev.postgame.Postgame;
import dev.postgame.ReportFolder;
import dev.postgame.ReportFormat;
import dev.postgame.ReportWriter;
import dev.postgame.Site;
import dev.postgame.library.CorrectedReports;
import dev.postgame.library.store.SqlFailure;
import dev.postgame.model.Report;
import dev.postgame.report.Locations;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.Task;
import dev.postgame.site.page.Addresses;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;

/** Writes some of the library's matches as a file to download. Each method returns its address. */
record SavedFiles(
    Postgame postgame, CorrectedReports stored, List<String> keys, Task task, Downloads downloads) {

  SavedFiles {
    if (keys.isEmpty()) {
      throw Refusal.badRequest("there is no match to save");
    }
  }

  Object report() throws IOException {
    Report report = first();
    return downloads.text(
        report.id(), "html", out -> FileStyle.pages().report(report, Map.of(), Path.of(""), out));
  }

  Object site() throws IOException {
    return downloads.make(
        "postgame-site",
        "zip",
        file -> {
          Path folder = file.resolveSibling("site");
          try (Site site = ReportFolder.at(folder).openSite(postgame)) {
            stored
                .of(keys, task::step)
                .forEach(each -> site.addStored(each.getKey(), each.getKey(), each::getValue));
            task.step("Writing the players' and teams' pages");
            stored.runTables().forEach(site::addStoredTables);
            site.finish(stored.runProblems());
          } catch (SQLException e) {
            throw new SqlFailure(e);
          }
          task.step("Packing");
          zip(folder, file);
          PathUtils.deleteDirectory(folder);
        });
  }

  Object table(String table) throws IOException {
    return csv(
        keys.size() == 1 ? first().id() + "-" + table : table,
        ReportFormat.csv().table(table),
        false);
  }

  Object totals(String table) throws IOException {
    return csv(table + "-totals", ReportFormat.csv().table(table).summary(), true);
  }

  Object standings() throws IOException {
    return csv("standings", ReportFormat.csv().standings(postgame), false);
  }

  private Object csv(String name, ReportFormat format, boolean addUp) throws IOException {
    return downloads.text(
        name,
        "csv",
        out -> {
          try (ReportWriter writer = format.open(out)) {
            if (!addUp) {
              reports().forEach(writer::write);
            }
            writer.finish(postgame.summarize(addUp ? reports() : Stream.of(), Map.of()));
          }
        });
  }

  private Stream<Report> reports() {
    return stored.of(keys, task::step).map(Map.Entry::getValue);
  }

  private Report first() {
    return reports().findFirst().orElseThrow(() -> Refusal.badRequest("the match is excluded"));
  }

  /** What the folder remembers has the paths of the logs, and no page needs it. */
  private void zip(Path folder, Path file) throws IOException {
    try (ZipOutputStream zip =
            new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
        Stream<Path> all = Files.walk(folder)) {
      for (Path each : all.filter(Files::isRegularFile).sorted().toList()) {
        task.stopIfCancelled();
        String name = Locations.withSlashes(folder.relativize(each));
        if (!name.contains(Addresses.RECORDS_NAME + "/")) {
          zip.putNextEntry(new ZipEntry(name));
          Files.copy(each, zip);
        }
      }
    }
  }
}
