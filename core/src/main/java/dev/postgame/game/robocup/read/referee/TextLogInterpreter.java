package dev.postgame.game.robocup.read.referee;

import dev.postgame.game.robocup.model.referee.GameState;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.RefereeAction;
import dev.postgame.game.robocup.model.referee.RefereeStep;
import dev.postgame.game.robocup.model.referee.TeamSide;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Replays a text log's lines, to get the actions and states that a YAML log would have had. */
final class TextLogInterpreter {
  private static final Set<String> STATES =
      Set.of("Initial", "Ready", "Set", "Playing", "Finished");
  private static final Map<String, String> PHASES =
      Map.of(
          "1st Half",
          "firstHalf",
          "2nd Half",
          "secondHalf",
          "1st Half Extra Time",
          "firstExtraHalf",
          "2nd Half Extra Time",
          "secondExtraHalf",
          "Penalty Shoot-out",
          GameState.SHOOTOUT);

  /** A line's words before the colour, with the action's type and detail. */
  private static final Map<String, List<String>> PHRASES =
      """
      Initial | switchHalf
      Ready | waitForReady
      Set | waitForSetPlay
      Playing | freeSetPlay
      Finished | finishHalf
      Goal for | goal
      Goal decrease for | goalDecrease
      Timeout | timeout
      Referee Timeout | timeout
      End of Timeout | endTimeout
      End of Referee Timeout | endTimeout
      Dropped Ball | droppedBall
      Out by | ballOut
      Global Game Stuck, Kickoff | globalGameStuck
      Increase Game Clock | addExtraTime
      Kickoff | startSetPlay kickOff
      Goal Kick for | startSetPlay goalKick
      Goal Free Kick for | startSetPlay goalKick
      Corner Kick for | startSetPlay cornerKick
      Kick In for | startSetPlay kickIn
      Pushing Free Kick for | startSetPlay pushingFreeKick
      Penalty Kick for | startSetPlay penaltyKick
      Player Pushing | penalize pushing
      Request for PickUp | penalize requestForPickUp
      Request for PickUp / Incapable Player | penalize requestForPickUp
      Request for Service | penalize requestForService
      Manually Penalised | penalize manual
      Illegal Ball Contact | penalize illegalBallContact
      Illegal Motion in Set | penalize motionInSet
      Illegal Position | penalize illegalPosition
      Illegal Positioning | penalize illegalPosition
      Illegal Defender | penalize illegalDefender
      Illegal Defense | penalize illegalDefense
      Illegal Attack | penalize illegalAttack
      Ball Manipulation | penalize ballManipulation
      Inactive Player | penalize fallenInactive
      Leaving the Field | penalize leavingTheField
      Local Game Stuck | penalize localGameStuck
      Kickoff Goal | penalize kickoffGoal
      Unpenalised | unpenalize
      Manually Unpenalised | unpenalize
      Leaving Player | goToBench
      Entering Player | substitute
      Substituted | substitute
      Selected Player | selectPenaltyShotPlayer
      """
          .lines()
          .map(line -> line.split(" \\| ", 2))
          .collect(
              Collectors.toMap(pair -> pair[0], pair -> List.of((pair[1] + " ").split(" ", -1))));

  private final String homeColour;
  private final boolean swapsColours;
  private final ControllerVocabulary words;
  private final Pattern teamLine;
  private GameState state = GameState.BEFORE_PLAY;

  TextLogInterpreter(
      String homeColour, String awayColour, boolean swapsColours, ControllerVocabulary words) {
    this.homeColour = homeColour;
    this.swapsColours = swapsColours;
    this.words = words;
    this.teamLine =
        Pattern.compile(
            "(.{1,60}?) ("
                + homeColour
                + "|"
                + awayColour
                + ")(?: (\\d\\d?))?(?: by (\\d\\d?)| as \\w+)?");
  }

  static boolean isState(String text) {
    return STATES.contains(text);
  }

  RefereeStep play(TextLogReader.Line line) {
    RefereeStep step = describe(line);
    RefereeAction action = step.action();
    String phase = PHASES.getOrDefault(line.text(), state.phase());
    boolean newHalf = PHASES.containsKey(line.text());
    String now =
        isState(line.text())
            ? line.text().toLowerCase(Locale.ROOT)
            : newHalf ? "initial" : state.state();
    state =
        new GameState(
            phase,
            now,
            false,
            null,
            after(action, TeamSide.HOME, newHalf),
            after(action, TeamSide.AWAY, newHalf));
    return step.leadingTo(state);
  }

  /** Returns a line as a step, without playing it. */
  RefereeStep describe(TextLogReader.Line line) {
    return new RefereeStep(line.t(), line.number(), true, action(line), state, state);
  }

  private RefereeAction action(TextLogReader.Line line) {
    if (PHASES.containsKey(line.text()) || line.text().endsWith(" Complete")) {
      return RefereeAction.of(line.text().endsWith(" Complete") ? "finishSetPlay" : "switchHalf");
    }
    Matcher team = teamLine.matcher(line.text());
    boolean ofTeam = team.matches();
    List<String> meaning =
        PHRASES.get(
            words.check(
                ofTeam ? team.group(1) : line.text(), PHRASES.keySet(), "line", line.number()));
    if (meaning == null || !ofTeam) {
      return RefereeAction.of(meaning == null ? line.text() : meaning.get(0));
    }
    boolean swapped = swapsColours && (state.phase().startsWith("second") || state.isShootout());
    TeamSide side = team.group(2).equals(homeColour) == swapped ? TeamSide.AWAY : TeamSide.HOME;
    int player = number(team.group(3));
    int newcomer = number(team.group(4));
    return new RefereeAction(
        meaning.get(0),
        side,
        newcomer > 0 ? newcomer : player,
        meaning.get(1),
        newcomer > 0 ? player : 0);
  }

  private static int number(@Nullable String digits) {
    int number = digits == null ? 0 : Integer.parseInt(digits);
    return number > Jersey.HIGHEST ? 0 : number;
  }

  private GameState.TeamState after(RefereeAction action, TeamSide side, boolean newHalf) {
    GameState.TeamState team = state.team(side);
    if (action.side() != side) {
      return newHalf
          ? new GameState.TeamState(team.total(), team.shootoutGoals(), false, List.of())
          : team;
    }
    int goals =
        action.is(RefereeAction.GOAL)
            ? 1
            : action.is(RefereeAction.GOAL_TAKEN_BACK) && team.total() > 0 ? -1 : 0;
    List<String> penalties =
        IntStream.rangeClosed(1, Jersey.HIGHEST)
            .mapToObj(number -> penaltyAfter(action, number, team.penalty(number)))
            .toList();
    return new GameState.TeamState(
        team.total() + goals,
        team.shootoutGoals() + (state.isShootout() ? goals : 0),
        false,
        penalties);
  }

  private static String penaltyAfter(RefereeAction action, int number, String penalty) {
    if (number != action.player()) {
      return number == action.replaced() ? GameState.TeamState.BENCHED : penalty;
    }
    return switch (action.type()) {
      case RefereeAction.PENALIZE -> action.detail();
      case "unpenalize", RefereeAction.SUBSTITUTE -> GameState.TeamState.FREE;
      case "goToBench" -> GameState.TeamState.BENCHED;
      default -> penalty;
    };
  }
}
