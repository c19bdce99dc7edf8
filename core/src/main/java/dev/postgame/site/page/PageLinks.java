package dev.postgame.site.page;

import static dev.postgame.output.json.Json.object;

import dev.postgame.engine.PageTopic;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.season.SeasonMatch;
import dev.postgame.site.profile.Profile;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.profile.Subject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects the pages that one page links to, in the form that its script looks them up in. */
final class PageLinks {
  static final String MATCHES = "matches";

  private final String top;
  private final String game;
  private final Map<String, List<String>> columns = new LinkedHashMap<>();
  private final Map<String, Map<String, List<String>>> pages = new TreeMap<>();

  /** {@code top} leads from the page to the site's top. */
  PageLinks(String top, String game, List<PageTopic> topics) {
    this.top = top;
    this.game = game;
    columns.put(MATCHES, List.of(MatchTables.REPORT.key()));
    columns.put(Subject.MAPS, List.of(Profile.MAP.key()));
    topics.forEach(
        topic -> columns.put(topic.kind(), topic.identity().stream().map(Column::key).toList()));
  }

  /** The page's data calls it {@code id}, and {@code address} is from the site's top. */
  void add(String kind, String id, String name, String address) {
    pages
        .computeIfAbsent(kind, unused -> new LinkedHashMap<>())
        .putIfAbsent(id, List.of(id, name, top + address));
  }

  void add(@Nullable Subject subject) {
    if (subject != null
        && !pages.getOrDefault(subject.kind(), Map.of()).containsKey(subject.id())) {
      add(
          subject.kind(),
          subject.id(),
          subject.name(),
          Addresses.page(game, subject.kind(), subject.id()));
    }
  }

  void add(SeasonMatch match, String folder) {
    add(MATCHES, folder, match.id(), Addresses.report(folder));
  }

  /** Adds whatever the table's cells name. */
  void add(Table table, SeasonIndex season) {
    for (Row row : table.rows()) {
      for (Column column : table.columns()) {
        String kind = kindOf(column);
        String id = kind == null ? null : row.text(column.key());
        if (kind != null && id != null) {
          add(season.subject(kind, id));
        }
      }
      for (PageTopic topic : season.topics()) {
        String id = topic.idOf(row);
        add(id == null ? null : season.subject(topic.kind(), id));
      }
    }
  }

  Map<String, @Nullable Object> encode() {
    Map<String, Object> lists = new LinkedHashMap<>();
    pages.forEach((kind, byId) -> lists.put(kind, byId.values()));
    return object(
        "index", top.isEmpty() ? null : top + Addresses.INDEX, "columns", columns, "pages", lists);
  }

  private static @Nullable String kindOf(Column column) {
    return switch (column.type()) {
      case PLAYER -> Subject.PLAYERS;
      case TEAM -> Subject.TEAMS;
      default -> column.key().equals(Profile.MAP.key()) ? Subject.MAPS : null;
    };
  }
}
