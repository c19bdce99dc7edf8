package dev.postgame.game.robocup;

import dev.postgame.engine.Game;
import dev.postgame.engine.Job;
import dev.postgame.engine.Plan;
import dev.postgame.engine.Search;
import dev.postgame.engine.Setting;
import dev.postgame.engine.Settings;
import dev.postgame.game.robocup.archive.Catalog;
import dev.postgame.game.robocup.archive.Fixture;
import dev.postgame.game.robocup.archive.Layout;
import dev.postgame.game.robocup.archive.TeamNames;
import dev.postgame.game.robocup.archive.Tournament;
import dev.postgame.game.robocup.review.Flags;
import dev.postgame.game.robocup.review.OwnTeam;
import dev.postgame.game.robocup.review.Review;
import dev.postgame.game.robocup.review.Season;
import dev.postgame.input.Failures;
import dev.postgame.input.Head;
import dev.postgame.input.InputException;
import dev.postgame.input.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A team's whole log archive, or any part of it down to a single log. */
public final class RoboCup implements Game {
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
    return Flags.ALL;
  }

  @Override
  public Claim claim(Source entry) {
    return Layout.claim(entry);
  }

  @Override
  public boolean recognises(Source file, Head head) {
    return Layout.recognises(file, head);
  }

  @Override
  public Plan plan(List<Source> entries, Search search) {
    TeamNames teams = teamNames(search.settings());
    List<Tournament> tournaments = new Catalog(entries, teams, search.problems()).tournaments();
    OwnTeam own = OwnTeam.of(tournaments, teams, search.settings());
    List<Job> jobs = new ArrayList<>();
    IdentityHashMap<Job, Fixture> fixtures = new IdentityHashMap<>();
    for (Tournament tournament : tournaments) {
      for (Fixture fixture : tournament.fixtures()) {
        if (fixture.isMatch()) {
          Job job =
              new Job(fixture.sources(), new Review(fixture, tournament.comments(), teams, own));
          jobs.add(job);
          fixtures.put(job, fixture);
        }
      }
    }
    return new Plan(jobs, new Season(tournaments, teams, fixtures::get));
  }

  private static TeamNames teamNames(Settings settings) {
    Path aliases = settings.get(Flags.TEAM_ALIASES).orElse(null);
    try {
      return TeamNames.load(aliases);
    } catch (IOException e) {
      throw new InputException(
          String.valueOf(aliases), 0, "unreadable", "cannot be read: " + Failures.reason(e));
    }
  }
}
