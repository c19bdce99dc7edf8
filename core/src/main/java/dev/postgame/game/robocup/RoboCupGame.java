package dev.postgame.game.robocup;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.engine.BuiltInGame;
import dev.postgame.engine.EngineContext;
import dev.postgame.engine.PageTopic;
import dev.postgame.engine.SeasonTrait;
import dev.postgame.engine.TeamAliases;
import dev.postgame.game.robocup.assemble.TeamAssignment;
import dev.postgame.game.robocup.find.ArchiveCatalog;
import dev.postgame.game.robocup.find.ArchiveLayout;
import dev.postgame.game.robocup.find.ArchiveOwner;
import dev.postgame.game.robocup.model.HomeAndAway;
import dev.postgame.game.robocup.model.RoboCupSettings;
import dev.postgame.game.robocup.model.archive.Fixture;
import dev.postgame.game.robocup.model.archive.Tournament;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.game.robocup.statistics.ArchiveTables;
import dev.postgame.game.robocup.statistics.GameReport;
import dev.postgame.game.robocup.statistics.RobotTable;
import dev.postgame.game.robocup.statistics.TeamTable;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Job;
import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import dev.postgame.spi.Summarizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A team's whole log archive, or any part of it down to a single log. */
public final class RoboCupGame implements BuiltInGame {
  @Override
  public String id() {
    return "robocup";
  }

  @Override
  public Set<SeasonTrait> traits() {
    return Set.of(SeasonTrait.TEAM_IDS_ARE_SIDES, SeasonTrait.LOGGED_IN_PLAY);
  }

  @Override
  public String title() {
    return "RoboCup";
  }

  @Override
  public List<Table> tables() {
    return GameReport.tables();
  }

  @Override
  public List<Setting<?>> settings() {
    return RoboCupSettings.ALL;
  }

  @Override
  public Claim claim(InputFile entry) {
    return ArchiveLayout.claim(entry);
  }

  @Override
  public Recognition recognise(InputFile file, FileHead head) {
    return ArchiveLayout.recognises(file, head) ? Recognition.BY_CONTENT : Recognition.NO;
  }

  @Override
  public List<Job> plan(List<InputFile> entries, EngineContext context) {
    TeamNames teams = TeamNames.load(context.settings().teamAliases());
    List<Tournament> tournaments =
        new ArchiveCatalog(entries, teams, context.problems()).tournaments();
    ArchiveOwner own = ArchiveOwner.of(tournaments, teams, context.settings(), context.problems());
    ArchiveTables.across(tournaments, fixture -> TeamAssignment.listedResult(fixture, teams))
        .forEach(context::runTable);
    List<Job> jobs = new ArrayList<>();
    for (Tournament tournament : tournaments) {
      for (Fixture fixture : tournament.fixtures()) {
        if (fixture.isMatch()) {
          jobs.add(
              new Job(
                  fixture.sources(), new FixtureJob(fixture, tournament.comments(), teams, own)));
        }
      }
    }
    return jobs;
  }

  /** Home and away are other teams in each game, and a jersey is another robot. */
  @Override
  public @Nullable String career(Report report, Table table, Row row) {
    String name = row.text("name");
    boolean unnamed =
        name == null
            || name.equals(HomeAndAway.UNKNOWN.home())
            || name.equals(HomeAndAway.UNKNOWN.away());
    return unnamed || !table.key().equals("teams")
        ? null
        : requireNonNullElse(row.text(TeamTable.KNOWN_AS.key()), name);
  }

  @Override
  public List<PageTopic> pageTopics() {
    String table = RobotTable.TABLE.key();
    return List.of(
        new PageTopic("robots", "Robot", table, List.of(RobotTable.HEAD, RobotTable.BODY)),
        new PageTopic("commits", "Commit", table, List.of(RobotTable.COMMIT)));
  }

  @Override
  public Summarizer summarizer(Settings settings) {
    return new RoboCupSummarizer();
  }

  @Override
  public TeamAliases withOwnNames(TeamAliases aliases) {
    TeamNames teams = TeamNames.load(aliases);
    return new TeamAliases(
        aliases.lines().stream()
            .map(line -> Stream.concat(Stream.of(teams.name(line.get(0))), line.stream()).toList())
            .toList());
  }
}
