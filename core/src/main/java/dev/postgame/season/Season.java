package dev.postgame.season;

import dev.postgame.season.league.LeagueRules;
import dev.postgame.season.rating.PredictionScore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game's matches, taken together. Teams and players are referred to by ids that last from match
 * to match, and matches by {@link SeasonMatch#number}.
 *
 * @param gameTag the tag that tells apart games which write one format, or null
 * @param winnersInferred whether the game's logs state no winner, so that it is inferred
 * @param matches in the order of play
 * @param uncounted those of them that give the table no result
 * @param teams in the order of the table
 * @param players the highest rated first
 * @param series in the order of their first matches
 * @param teamPrediction null, like the players', if there was no match to predict
 */
public record Season(
    String game,
    @Nullable String gameTag,
    String title,
    LeagueRules rules,
    boolean winnersInferred,
    List<SeasonMatch> matches,
    List<SeasonMatch> uncounted,
    List<SeasonTeam> teams,
    List<SeasonPlayer> players,
    List<MatchSeries> series,
    @Nullable PredictionScore teamPrediction,
    @Nullable PredictionScore playerPrediction) {}
