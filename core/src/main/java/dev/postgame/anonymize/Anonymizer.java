package dev.postgame.anonymize;

import dev.postgame.model.Annotations;
import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.model.Fact;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Moment;
import dev.postgame.model.Playback;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Recap;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Span;
import dev.postgame.model.Story;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.model.Visuals;
import dev.postgame.report.BuiltReport;
import dev.postgame.report.CorrectionMarks;
import dev.postgame.spi.Columns;
import dev.postgame.spi.LogFile;
import dev.postgame.table.Careers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Replaces players' names and ids, and the names of files and folders, throughout a run's reports.
 */
public final class Anonymizer {
  /** The keys of the columns and details that may hold the name of a file or folder. */
  private static final Set<String> PATH_KEYS =
      Set.of("file", "folder", "event", "fixture", "robot");

  private final StandInNames standIns = new StandInNames();
  private Map<String, String> names = Map.of();
  private Set<String> teamsOfOne = Set.of();
  private final IdentityHashMap<Event, Event> events = new IdentityHashMap<>();

  /** Comes before anything that may name the file, or a folder above it. */
  public void learnPath(LogFile file) {
    // A game may be handed a folder too, which has the size 0.
    standIns.learnPath(file.name(), file.fileName(), file.location(), file.size() == 0);
  }

  /** Likewise for a file that a library lists. */
  public void learnPath(String name, String location, boolean isFolder) {
    standIns.learnPath(name, name.substring(name.lastIndexOf('/') + 1), location, isFolder);
  }

  public Report apply(Report report, Map<String, String> formerNames) {
    learn(report);
    formerNames.forEach((name, id) -> standIns.learn(id, name));
    return new BuiltReport(
        id(report),
        report.game(),
        report.startedAt(),
        report.durationMs(),
        report.map(),
        report.arena(),
        teamOrNull(report.winner()),
        report.files().stream().map(standIns::file).sorted().toList(),
        source(report),
        details(report),
        report.events(),
        withIds(report.teams(), teamsOfOne::contains),
        withIds(report.players(), id -> true),
        each(report.tables(), this::apply),
        each(
            report.score(),
            change -> new ScoreChange(change.t(), team(change.team()), change.score())),
        each(report.moments(), this::apply),
        apply(report.story()),
        apply(report.visuals()),
        apply(report.problems()));
  }

  /**
   * A game's own totals may hold rows that were in no report. Those by player and by team come from
   * anonymized reports alone.
   */
  public Summary apply(Summary summary) {
    return new Summary(
        summary.matches(),
        each(
            summary.games(),
            game ->
                new Summary.GameTotals(
                    game.game(),
                    game.title(),
                    each(
                        game.tables(),
                        table ->
                            table.key().equals("players") || table.key().equals("teams")
                                ? table
                                : apply(table)),
                    game.trends(),
                    game.maps())),
        apply(summary.problems()));
  }

  /** Keeps only which matches came from one folder. */
  private @Nullable String source(Report report) {
    String source = report.source();
    return source == null ? null : standIns.folder(source);
  }

  Problems apply(Problems problems) {
    return new Problems(
        each(
            problems.listed(),
            problem ->
                new Problem(
                    problem.file() == null ? null : standIns.file(problem.file()),
                    problem.line(),
                    problem.severity(),
                    problem.code(),
                    standIns.message(problem.message()))),
        problems.counts());
  }

  public Table apply(Table table) {
    return new Table(
        table.key(),
        table.title(),
        standIns.text(table.description()),
        table.columns(),
        each(table.rows(), row -> apply(table, row).build()));
  }

  /** A match that is named after its file or folder is named after the stand-in. */
  private String id(Report report) {
    for (String file : report.files()) {
      String stem =
          file.substring(file.lastIndexOf('/') + 1)
              .replaceFirst("(?i)(?<=.)(\\.[^.]*?)?(\\.(gz|zst|xz|bz2))?$", "");
      if (report.id().matches(Pattern.quote(stem) + "(-\\d+)?")) {
        return standIns.file(file) + report.id().substring(stem.length());
      }
    }
    return standIns.isFolder(report.id())
        ? standIns.folder(report.id())
        : standIns.label(report.id());
  }

  private void learn(Report report) {
    events.clear();
    names = new HashMap<>();
    teamsOfOne = new HashSet<>();
    for (Row row : report.players().rows()) {
      String id = String.valueOf(row.text("id"));
      standIns.learn(id, row.text("name"));
      standIns.learn(id, row.text(CorrectionMarks.LOGGED_NAME.key()));
      names.put(id, String.valueOf(row.text("name")));
      if (report
          .teams()
          .row(id)
          .filter(team -> Objects.equals(team.text("name"), row.text("name")))
          .isPresent()) {
        teamsOfOne.add(id);
      }
    }
    report.files().forEach(standIns::file);
  }

  private Table withIds(Table table, Predicate<String> isPlayer) {
    return new Table(
        table.key(),
        table.title(),
        table.description(),
        table.columns(),
        each(
            table.rows(),
            row -> {
              String id = String.valueOf(row.text("id"));
              Row.Builder result = apply(table, row).set(Columns.ID, id);
              if (isPlayer.test(id)) {
                result
                    .set(Columns.ID, standIns.id(id))
                    .set(Columns.NAME, standIns.name(id))
                    .set(CorrectionMarks.LOGGED_NAME, null)
                    .set(Careers.CORRECTED, player(row.text(Careers.CORRECTED.key())));
              }
              return result.build();
            }));
  }

  private Row.Builder apply(Table table, Row row) {
    Row.Builder result = row.toBuilder();
    for (Column column : table.columns()) {
      String text = row.text(column.key());
      if (text != null) {
        result.set(
            column,
            switch (column.type()) {
              case PLAYER -> standIns.isPlayer(text) ? standIns.id(text) : text;
              case TEAM -> team(text);
              case LINK -> null;
              default -> textUnder(column.key()).apply(text);
            });
      }
    }
    return result;
  }

  private Moment apply(Moment moment) {
    // A moment of no player may name a team, and so a player who is one.
    Set<String> named =
        (moment.players().isEmpty() ? teamsOfOne : moment.players())
            .stream().map(id -> names.getOrDefault(id, id)).collect(Collectors.toSet());
    return new Moment(
        moment.t(),
        moment.end(),
        moment.kind(),
        standIns.text(moment.text(), named),
        each(moment.players(), standIns::id),
        moment.importance());
  }

  private Story apply(Story story) {
    return new Story(
        each(story.sentences(), this::apply),
        each(
            story.standOuts(),
            best -> new Story.StandOut(best.column(), each(best.players(), standIns::id))),
        each(story.rounds(), this::apply),
        each(story.winProbability(), this::apply),
        each(story.roundProbability(), this::apply),
        story.method());
  }

  private Story.Round apply(Story.Round round) {
    String how = round.how();
    return new Story.Round(
        round.round(),
        round.t(),
        round.end(),
        teamOrNull(round.winner()),
        how == null ? null : standIns.text(how),
        each(round.plays(), this::apply));
  }

  private Story.Chance apply(Story.Chance chance) {
    return new Story.Chance(chance.t(), team(chance.team()), chance.p(), chance.round());
  }

  private Visuals apply(Visuals visuals) {
    Playback playback = visuals.playback();
    return new Visuals(
        each(
            visuals.charts(),
            chart ->
                new Chart(
                    chart.key(),
                    standIns.text(chart.title()),
                    chart.unit(),
                    chart.stepped(),
                    each(
                        chart.series(),
                        series ->
                            new Chart.Series(
                                standIns.text(series.label()),
                                teamOrNull(series.team()),
                                player(series.player()),
                                series.points())))),
        each(
            visuals.barCharts(),
            chart ->
                new BarChart(
                    standIns.text(chart.title()),
                    chart.unit(),
                    player(chart.player()),
                    chart.measures(),
                    each(
                        chart.bars(),
                        bar -> new BarChart.Bar(standIns.text(bar.label()), bar.values())))),
        each(
            visuals.spans(),
            span ->
                new Span(
                    span.player().isEmpty() ? "" : standIns.id(span.player()),
                    span.kind(),
                    span.tone(),
                    span.t(),
                    span.end(),
                    span.text() == null ? null : standIns.text(span.text()))),
        each(
            visuals.evidence(),
            cell ->
                new Evidence(
                    standIns.id(cell.player()),
                    cell.column(),
                    each(
                        cell.entries(),
                        entry -> new Evidence.Entry(apply(entry.event()), entry.credit())),
                    cell.count())),
        each(
            visuals.recaps(),
            recap ->
                new Recap(
                    recap.t(),
                    player(recap.player()),
                    standIns.text(recap.title(), Set.of(names.getOrDefault(recap.player(), ""))),
                    each(recap.events(), this::apply))),
        each(
            visuals.heatmaps(),
            map ->
                new Heatmap(
                    map.kind(),
                    map.title(),
                    map.unit(),
                    map.columns(),
                    map.rows(),
                    map.sliceMs(),
                    each(
                        map.layers(),
                        layer ->
                            layer.withOwner(player(layer.player()), teamOrNull(layer.team()))))),
        playback == null
            ? null
            : new Playback(
                each(
                    playback.tracks(),
                    track ->
                        new Playback.Track(
                            standIns.id(track.player()), track.waypoints(), track.health())),
                each(playback.actions(), this::apply),
                playback.thinned()),
        each(visuals.notes(), standIns::text),
        apply(visuals.annotations()));
  }

  /** A log's own line may name anyone in any way, so none is kept. */
  private Annotations apply(Annotations annotations) {
    return new Annotations(
        annotations.playFrom(),
        annotations.ball(),
        each(
            annotations.places(),
            at -> new Annotations.PlaceName(standIns.text(at.name()), at.x(), at.y())),
        each(
            annotations.sides(),
            side -> new Annotations.Side(side.t(), team(side.team()), standIns.text(side.name()))),
        List.of());
  }

  /** An event that the report has in several places stays one object. */
  private Event apply(Event event) {
    return events.computeIfAbsent(event, this::renamed);
  }

  private Event renamed(Event event) {
    Map<String, Object> attributes = new LinkedHashMap<>();
    event
        .attributes()
        .forEach((key, value) -> attributes.put(standIns.text(key), attribute(event, key, value)));
    return new Event(
        event.t(),
        event.type(),
        player(event.player()),
        player(event.target()),
        event.amount(),
        event.position(),
        event.targetPosition(),
        attributes,
        standIns.file(event.file()),
        event.line());
  }

  private Object attribute(Event event, String key, Object value) {
    if (value instanceof List<?> ids && !event.type().startsWith("x-")) {
      return ids.stream().map(id -> standIns.id(id.toString())).toList();
    }
    return value instanceof String id && key.equals("team")
        ? team(id)
        : Objects.requireNonNull(value(value, standIns::text));
  }

  /** What a person attached may name anyone, so it is left out. */
  private List<Fact> details(Report report) {
    boolean corrected = !CorrectionMarks.changes(report).isEmpty();
    return report.details().stream()
        .filter(fact -> !(corrected && CorrectionMarks.ATTACHED.contains(fact.key())))
        .map(this::apply)
        .toList();
  }

  private Fact apply(Fact fact) {
    return new Fact(fact.key(), fact.label(), value(fact.value(), textUnder(fact.key())));
  }

  private UnaryOperator<String> textUnder(String key) {
    if (key.equals(CorrectionMarks.CHANGES)) {
      return standIns::message;
    }
    if (key.equals("tags") || key.equals(CorrectionMarks.SERIES)) {
      return standIns::label;
    }
    return PATH_KEYS.contains(key) ? standIns::path : standIns::text;
  }

  private static @Nullable Object value(@Nullable Object value, UnaryOperator<String> change) {
    if (value instanceof List<?> list) {
      return list.stream().map(item -> value(item, change)).toList();
    }
    if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> result = new LinkedHashMap<>();
      map.forEach(
          (key, item) -> result.put(change.apply(String.valueOf(key)), value(item, change)));
      return result;
    }
    if (value instanceof Long number) {
      // It may be an account's id.
      String changed = change.apply(number.toString());
      return changed.equals(number.toString()) ? number : changed;
    }
    return value instanceof String text ? change.apply(text) : value;
  }

  private @Nullable String player(@Nullable String id) {
    return id == null ? null : standIns.id(id);
  }

  private String team(String id) {
    return teamsOfOne.contains(id) ? standIns.id(id) : id;
  }

  private @Nullable String teamOrNull(@Nullable String id) {
    return id == null ? null : team(id);
  }

  private static <T> List<T> each(List<T> items, UnaryOperator<T> change) {
    return items.stream().map(change).toList();
  }
}
