package dev.postgame.correction;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.correction.Correction.Key;
import dev.postgame.correction.Correction.Subject;
import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.CorrectionMarks;
import dev.postgame.spi.Columns;
import dev.postgame.spi.Game;
import dev.postgame.table.Careers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report's players or teams while they are being corrected. */
final class CorrectedRows {
  /** One row, with what corrections say of it. */
  static final class Member {
    final Row logged;
    final String id;
    final Map<Key, Correction> said;
    final @Nullable String loggedCareer;
    @Nullable String career;
    String name;
    @Nullable String team;

    private Member(Row logged, Map<Key, Correction> said, @Nullable String career) {
      this.logged = logged;
      this.id = requireNonNull(logged.text("id"));
      this.said = said;
      this.loggedCareer = career;
      this.career = career;
      this.name = loggedName();
      this.team = logged.text("team");
    }

    String loggedName() {
      return requireNonNullElse(logged.text("name"), id);
    }
  }

  private final Subject subject;
  private final Table table;
  private final Set<Key> keysInUse;
  final List<Member> members = new ArrayList<>();

  CorrectedRows(Game game, Report report, Subject subject, CorrectionIndex index) {
    this.subject = subject;
    this.keysInUse = index.keysInUse();
    this.table = subject == Subject.TEAM ? report.teams() : report.players();
    List<String> matchIds = CorrectionIndex.idsOf(report);
    for (Row row : table.rows()) {
      String id = requireNonNull(row.text("id"));
      String career = Careers.of(game, report, table, row);
      List<String> ids = new ArrayList<>(List.of(id, requireNonNullElse(career, id)));
      matchIds.forEach(match -> ids.add(match + "/" + id));
      Member member = new Member(row, index.find(subject, ids), career);
      members.add(member);
      index.noteName(subject, member.name, requireNonNullElse(career, report.id() + "/" + id));
    }
  }

  /** Gives each row its name and the id that it counts under. */
  void identify(List<AppliedCorrection> changes) {
    for (Member member : members) {
      Correction name = member.said.get(Key.NAME);
      if (name != null && !name.value().equals(member.name)) {
        changes.add(
            new AppliedCorrection(name, subject, member.id, Key.NAME, member.name, name.value()));
        member.name = name.value();
      }
      // To be named is to be known again.
      Correction owner = member.said.getOrDefault(Key.ALSO, member.career == null ? name : null);
      if (owner != null && !owner.id().equals(member.career)) {
        changes.add(
            new AppliedCorrection(owner, subject, member.id, Key.ALSO, member.career, owner.id()));
        member.career = owner.id();
      }
    }
  }

  /** Returns the row that has this id in the match, or else in the season, or else this name. */
  Optional<Member> find(String wanted) {
    return Stream.<Predicate<Member>>of(
            member -> wanted.equals(member.id),
            member -> wanted.equals(member.career) || wanted.equals(member.loggedCareer),
            member ->
                wanted.equalsIgnoreCase(member.name)
                    || wanted.equalsIgnoreCase(member.loggedName()))
        .flatMap(test -> members.stream().filter(test))
        .findFirst();
  }

  /** Returns the table, with the logged value beside each that was changed. */
  Table toTable() {
    List<Column> columns = new ArrayList<>();
    // They are added whether this match needs them or not, so that a run's CSV keeps one header.
    for (Column column : table.columns()) {
      columns.add(column);
      if (column.key().equals("name") && keysInUse.contains(Key.NAME)) {
        columns.add(CorrectionMarks.LOGGED_NAME);
      }
      if (column.key().equals("team") && keysInUse.contains(Key.SIDE)) {
        columns.add(CorrectionMarks.LOGGED_TEAM);
      }
    }
    if (keysInUse.contains(Key.NAME) || keysInUse.contains(Key.ALSO)) {
      columns.add(Careers.CORRECTED);
    }
    return new Table(
        table.key(),
        table.title(),
        table.description(),
        columns,
        members.stream().map(CorrectedRows::toRow).toList());
  }

  private static Row toRow(Member member) {
    Row.Builder row = member.logged.toBuilder();
    if (!Objects.equals(member.career, member.loggedCareer)) {
      row.set(Careers.CORRECTED, member.career);
    }
    if (!member.name.equals(member.loggedName())) {
      row.set(Columns.NAME, member.name).set(CorrectionMarks.LOGGED_NAME, member.loggedName());
    }
    if (!Objects.equals(member.team, member.logged.text("team"))) {
      row.set(Columns.TEAM, member.team)
          .set(CorrectionMarks.LOGGED_TEAM, member.logged.text("team"));
    }
    return row.build();
  }
}
