package dev.postgame.site.page;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.engine.PageTopic;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.site.profile.Subject;
import dev.postgame.spi.Game;
import dev.postgame.table.Careers;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The links out of a match's report. They rest on that match alone. */
public final class ReportLinks {
  private ReportLinks() {}

  public static Map<String, @Nullable Object> of(Report report, Game game, String folder) {
    String key = Addresses.gameOf(report);
    List<PageTopic> topics = PageTopic.of(game);
    PageLinks links = new PageLinks(Addresses.TOP_FROM_REPORT, key, topics);
    for (Row row : report.players().rows()) {
      String career = Careers.of(game, report, report.players(), row);
      if (career != null) {
        add(links, Subject.PLAYERS, row, Addresses.page(key, Subject.PLAYERS, career));
      }
    }
    Set<String> taken = new HashSet<>();
    List<Row> teams = report.teams().rows();
    for (int i = 0; i < teams.size(); i++) {
      String career = Careers.of(game, report, report.teams(), teams.get(i));
      // Which team a line-up is depends on the other matches, so the index passes the reader on.
      String viaIndex = Addresses.INDEX + "#team=" + i + "&of=" + folder;
      add(
          links,
          Subject.TEAMS,
          teams.get(i),
          career != null && taken.add(career)
              ? Addresses.page(key, Subject.TEAMS, career)
              : viaIndex);
    }
    String map = report.map();
    if (map != null) {
      links.add(Subject.MAPS, map, map, Addresses.page(key, Subject.MAPS, map));
    }
    for (PageTopic topic : topics) {
      topic.rowsIn(report).stream()
          .map(topic::idOf)
          .filter(Objects::nonNull)
          .forEach(id -> links.add(topic.kind(), id, id, Addresses.page(key, topic.kind(), id)));
    }
    Map<String, @Nullable Object> encoded = links.encode();
    encoded.put("folder", folder);
    return encoded;
  }

  private static void add(PageLinks links, String kind, Row row, String address) {
    String id = requireNonNull(row.text("id"));
    links.add(kind, id, requireNonNullElse(row.text("name"), id), address);
  }
}
