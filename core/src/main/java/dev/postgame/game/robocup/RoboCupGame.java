package dev.postgame.game.robocup;

import dev.postgame.engine.Game;
import dev.postgame.engine.Job;
import dev.postgame.engine.Plan;
import dev.postgame.engine.Search;
import dev.postgame.engine.Setting;
import dev.postgame.engine.Settings;
import dev.postgame.game.robocup.find.ArchiveCatalog;
import dev.postgame.game.robocup.find.ArchiveLayout;
import dev.postgame.game.robocup.find.FoundFixture;
import dev.postgame.game.robocup.find.OwnTeam;
import dev.postgame.game.robocup.find.Tournament;
import dev.postgame.game.robocup.model.RoboCupSettings;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputException;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A team's whole log archive, or any part of it down to a single log. */
public final class RoboCupGame implements Game {
  @Override
  public String id() {
    return "robocup";
  }

  @Override
  public String title() {
    return "RoboCup";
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
  public boolean recognises(InputFile file, FileHead head) {
    return ArchiveLayout.recognises(file, head);
  }

  @Override
  public Plan plan(List<InputFile> entries, Search search) {
    TeamNames teams = teamNames(search.settings());
    List<Tournament> tournaments =
        new ArchiveCatalog(entries, teams, search.problems()).tournaments();
    OwnTeam own = OwnTeam.of(tournaments, teams, search.settings());
    List<Job> jobs = new ArrayList<>();
    IdentityHashMap<Job, FoundFixture> fixtures = new IdentityHashMap<>();
    for (Tournament tournament : tournaments) {
      for (FoundFixture fixture : tournament.fixtures()) {
        if (fixture.isMatch()) {
          Job job =
              new Job(
                  fixture.sources(), new FixtureJob(fixture, tournament.comments(), teams, own));
          jobs.add(job);
          fixtures.put(job, fixture);
        }
      }
    }
    return new Plan(jobs, new RoboCupSummarizer(tournaments, teams, fixtures::get));
  }

  private static TeamNames teamNames(Settings settings) {
    Path aliases = settings.get(RoboCupSettings.TEAM_ALIASES).orElse(null);
    try {
      return TeamNames.load(aliases);
    } catch (IOException e) {
      throw new InputException(
          String.valueOf(aliases), 0, "unreadable", "cannot be read: " + IoFailures.reason(e));
    }
  }
}
