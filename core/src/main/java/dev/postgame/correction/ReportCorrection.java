package dev.postgame.correction;

import dev.postgame.correction.CorrectedRows.Member;
import dev.postgame.correction.Correction.Key;
import dev.postgame.correction.Correction.Subject;
import dev.postgame.model.Fact;
import dev.postgame.model.Moment;
import dev.postgame.model.Problem;
import dev.postgame.model.Recap;
import dev.postgame.model.Report;
import dev.postgame.model.Story;
import dev.postgame.model.Visuals;
import dev.postgame.report.BuiltReport;
import dev.postgame.report.CorrectionMarks;
import dev.postgame.report.WordReplacer;
import dev.postgame.spi.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Corrects one report. Ids and figures stay as they were logged. */
final class ReportCorrection {
  private static final String DRAW = "draw";

  private final Report logged;
  private final Map<Key, Correction> said;
  private final CorrectedRows teams;
  private final CorrectedRows players;
  private final Map<Correction, String> refusals;
  private final List<AppliedCorrection> changes = new ArrayList<>();
  private final Map<String, Fact> details = new LinkedHashMap<>();

  /** The refusals get the reason for each correction that names a team which the match lacks. */
  ReportCorrection(
      Game game, Report logged, CorrectionIndex index, Map<Correction, String> refusals) {
    this.logged = logged;
    this.refusals = refusals;
    this.said = index.find(Subject.MATCH, CorrectionIndex.idsOf(logged));
    this.teams = new CorrectedRows(game, logged, Subject.TEAM, index);
    this.players = new CorrectedRows(game, logged, Subject.PLAYER, index);
    logged.details().forEach(fact -> details.put(fact.key(), fact));
  }

  Corrector.Corrected make() {
    Correction exclude = said.get(Key.EXCLUDE);
    if (exclude != null && Boolean.parseBoolean(exclude.value())) {
      return new Corrector.Corrected(
          null,
          List.of(
              new AppliedCorrection(
                  exclude, Subject.MATCH, logged.id(), Key.EXCLUDE, null, "true")));
    }
    identifyTeamsOfOne();
    players.identify(changes);
    teams.identify(changes);
    players.members.forEach(this::setSide);
    String winner = winner();
    attach(Key.SERIES, "Series", CorrectionMarks.loggedSeries(logged));
    attach(Key.NOTE, "Note", null);
    attach(Key.VIDEO, "Video", null);
    return new Corrector.Corrected(corrected(winner), List.copyOf(changes));
  }

  /** In a free-for-all each player is a team, and what is said of the one holds for the other. */
  private void identifyTeamsOfOne() {
    for (Member player : players.members) {
      if (player.id.equals(player.team) && !player.said.isEmpty()) {
        teams.find(player.id).ifPresent(team -> player.said.forEach(team.said::putIfAbsent));
      }
    }
  }

  private void setSide(Member player) {
    Correction side = player.said.get(Key.SIDE);
    String team = side == null ? null : team(side);
    if (side != null && team != null && !team.equals(player.team)) {
      changes.add(
          new AppliedCorrection(side, Subject.PLAYER, player.id, Key.SIDE, player.team, team));
      player.team = team;
    }
  }

  private @Nullable String winner() {
    Correction winner = said.get(Key.WINNER);
    if (winner == null) {
      return logged.winner();
    }
    boolean draw = winner.value().equalsIgnoreCase(DRAW) && teams.find(winner.value()).isEmpty();
    String team = draw ? null : team(winner);
    if (!draw && team == null) {
      return logged.winner();
    }
    changes.add(
        new AppliedCorrection(
            winner, Subject.MATCH, logged.id(), Key.WINNER, logged.winner(), team));
    detail(CorrectionMarks.LOGGED_WINNER, "Logged winner", logged.winner());
    return team;
  }

  private @Nullable String team(Correction naming) {
    Optional<Member> team = teams.find(naming.value());
    if (team.isEmpty()) {
      refusals.putIfAbsent(
          naming,
          "the match "
              + Problem.quote(logged.id())
              + " has no team "
              + Problem.quote(naming.value())
              + (teams.members.isEmpty()
                  ? ""
                  : teams.members.stream()
                      .map(each -> Problem.quote(each.id))
                      .limit(10)
                      .collect(Collectors.joining(", ", "; it has ", ""))));
    }
    return team.map(member -> member.id).orElse(null);
  }

  private void attach(Key key, String label, @Nullable String loggedValue) {
    Correction given = said.get(key);
    if (given != null) {
      changes.add(
          new AppliedCorrection(
              given, Subject.MATCH, logged.id(), key, loggedValue, given.value()));
      detail(Correction.word(key), label, given.value());
    }
  }

  private void detail(String key, String label, @Nullable Object value) {
    details.put(key, new Fact(key, label, value));
  }

  private Report corrected(@Nullable String winner) {
    if (!changes.isEmpty()) {
      detail(
          CorrectionMarks.CHANGES,
          "Corrected",
          changes.stream()
              .filter(AppliedCorrection::isWorthTelling)
              .map(AppliedCorrection::describe)
              .toList());
    }
    UnaryOperator<String> renaming = changes.isEmpty() ? UnaryOperator.identity() : renaming();
    Visuals visuals = logged.visuals();
    return new BuiltReport(
        logged.id(),
        logged.game(),
        logged.startedAt(),
        logged.durationMs(),
        logged.map(),
        logged.arena(),
        winner,
        logged.files(),
        logged.source(),
        List.copyOf(details.values()),
        logged.events(),
        teams.toTable(),
        players.toTable(),
        logged.tables(),
        logged.score(),
        renamed(logged.moments(), renaming),
        renamed(logged.story(), renaming),
        new Visuals(
            visuals.charts(),
            visuals.barCharts(),
            visuals.spans(),
            visuals.evidence(),
            visuals.recaps().stream()
                .map(
                    old ->
                        new Recap(old.t(), old.player(), renaming.apply(old.title()), old.events()))
                .toList(),
            visuals.heatmaps(),
            visuals.playback(),
            visuals.notes(),
            visuals.annotations()),
        logged.problems());
  }

  private static List<Moment> renamed(List<Moment> moments, UnaryOperator<String> renaming) {
    return moments.stream()
        .map(
            old ->
                new Moment(
                    old.t(),
                    old.end(),
                    old.kind(),
                    renaming.apply(old.text()),
                    old.players(),
                    old.importance()))
        .toList();
  }

  private Story renamed(Story story, UnaryOperator<String> renaming) {
    List<Story.Round> rounds =
        story.rounds().stream()
            .map(
                old ->
                    new Story.Round(
                        old.round(),
                        old.t(),
                        old.end(),
                        old.winner(),
                        old.how(),
                        renamed(old.plays(), renaming)))
            .toList();
    return new Story(
        renamed(story.sentences().stream().map(this::qualified).toList(), renaming),
        story.standOuts(),
        rounds,
        story.winProbability(),
        story.roundProbability(),
        story.method());
  }

  /** The story is of what was played, whoever a correction makes the winner. */
  private Moment qualified(Moment sentence) {
    return sentence.kind().equals("result") && details.containsKey(CorrectionMarks.LOGGED_WINNER)
        ? new Moment(
            sentence.t(),
            sentence.end(),
            sentence.kind(),
            "As logged: " + sentence.text(),
            sentence.players())
        : sentence;
  }

  /** A name that two share, or that may be a count, is left. So is one within a longer name. */
  private UnaryOperator<String> renaming() {
    Map<String, String> names = new HashMap<>();
    for (CorrectedRows rows : List.of(teams, players)) {
      rows.members.forEach(
          member ->
              names.merge(
                  member.loggedName(),
                  member.name,
                  (one, other) -> one.equals(other) ? one : member.loggedName()));
    }
    WordReplacer words = new WordReplacer();
    names.forEach((old, now) -> words.add(old, () -> now));
    return text ->
        WordReplacer.replace(
            text, at -> words.whole(text, at, word -> !word.chars().allMatch(Character::isDigit)));
  }
}
