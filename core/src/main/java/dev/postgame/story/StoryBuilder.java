package dev.postgame.story;

import dev.postgame.model.Report;
import dev.postgame.model.Story;
import dev.postgame.model.Table;
import dev.postgame.report.BuiltReport;
import dev.postgame.story.chance.ChanceModel;
import dev.postgame.story.chance.ChanceModels;
import dev.postgame.story.course.CourseStep;
import dev.postgame.story.course.MatchCourse;
import java.util.List;

/** Adds to a report what decided its match. */
public final class StoryBuilder {
  private StoryBuilder() {}

  public static Report tell(BuiltReport report, MatchCourse course, ChanceModels models) {
    String whyNot = course.whyNoChance();
    ChanceModel model = whyNot == null ? models.of(course) : null;
    List<CourseStep> turns = course.tooLong() ? List.of() : course.turns();
    List<Swing> swings = Swing.of(turns, model);
    List<Story.Round> rounds = RoundAccount.of(course, swings);
    List<WeighedMoment> moments =
        WeighedMoment.of(report.moments(), course.roster(), model == null ? List.of() : swings);
    List<Story.Chance> curve =
        model == null ? List.of() : ChanceCurves.ofMatch(course, turns, model);
    Table players = PlayerSwings.fill(report.players(), course.roster(), swings);
    return report.with(
        players,
        moments.stream().map(WeighedMoment::withImportance).toList(),
        new Story(
            new StorySentences(course, rounds).tell(moments, turns, curve),
            StandOuts.of(players),
            rounds,
            curve,
            model == null ? List.of() : ChanceCurves.ofRounds(course, turns, model),
            model == null
                ? "There is no chance to win, since " + whyNot + ". Moments are ranked by kind."
                : model.describe()));
  }
}
