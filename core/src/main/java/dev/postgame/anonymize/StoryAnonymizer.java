package dev.postgame.anonymize;

import static dev.postgame.anonymize.MatchStandIns.each;

import dev.postgame.model.Moment;
import dev.postgame.model.Story;
import java.util.Collection;

/** Puts stand-ins into one match's moments and story. */
final class StoryAnonymizer {
  private final StandInNames standIns;
  private final MatchStandIns match;

  StoryAnonymizer(StandInNames standIns, MatchStandIns match) {
    this.standIns = standIns;
    this.match = match;
  }

  Moment apply(Moment moment) {
    // A moment of no player may name a team, and so a player who is one.
    Collection<String> named = moment.players().isEmpty() ? match.teamsOfOne() : moment.players();
    return new Moment(
        moment.t(),
        moment.end(),
        moment.kind(),
        match.textAbout(moment.text(), named),
        each(moment.players(), standIns::id),
        moment.importance());
  }

  Story apply(Story story) {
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
        match.teamOrNull(round.winner()),
        how == null ? null : standIns.text(how),
        each(round.plays(), this::apply));
  }

  private Story.Chance apply(Story.Chance chance) {
    return new Story.Chance(chance.t(), match.team(chance.team()), chance.p(), chance.round());
  }
}
