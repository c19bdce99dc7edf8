package dev.postgame.story;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.postgame.engine.Roster;
import dev.postgame.model.Moment;
import dev.postgame.model.Story;
import dev.postgame.story.course.MatchCourse;
import dev.postgame.story.course.Play;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tells one round. Where the dead come back, its only kill worth listing is the first. */
final class RoundAccount {
  /** An objective that came no longer than this before a round's end is how it was won. */
  private static final long DECIDING_MS = 1000;

  private record Clutch(long since, Play.Loss alone) {}

  private final MatchCourse course;
  private final Roster roster;
  private final List<Moment> plays = new ArrayList<>();
  private final List<Play> unavenged = new ArrayList<>();

  /** By survivor. */
  private final Map<Integer, Clutch> clutches = new LinkedHashMap<>();

  private @Nullable Play objective;
  private Play.@Nullable Loss lastLoss;
  private @Nullable Play ending;
  private boolean opened;

  /** Whether one team undid the other's objective, which elimination alone would not have. */
  private boolean answersObjective;

  private RoundAccount(MatchCourse course) {
    this.course = course;
    this.roster = course.roster();
  }

  static List<Story.Round> of(MatchCourse course, List<Swing> swings) {
    return swings.stream()
        .filter(swing -> swing.turn().round() > 0)
        .collect(groupingBy(swing -> swing.turn().round(), TreeMap::new, toList()))
        .values()
        .stream()
        .map(round -> new RoundAccount(course).tell(round))
        .toList();
  }

  private Story.Round tell(List<Swing> swings) {
    for (Swing swing : swings) {
      Play play = swing.turn().play();
      Double size = swing.round();
      if (play != null) {
        add(play, size == null ? null : ChanceCurves.brief(Math.abs(size)));
      }
    }
    Play end = ending;
    if (end != null) {
      clutches.values().forEach(clutch -> addClutch(clutch.since, clutch.alone, end));
    }
    plays.sort(Comparator.comparingLong(Moment::t));
    return new Story.Round(
        swings.get(0).turn().round(),
        swings.get(0).turn().t(),
        end == null ? null : end.t(),
        end == null ? null : roster.teamIdOrNull(end.team()),
        end == null || end.team() == Roster.NONE ? null : how(end),
        List.copyOf(plays));
  }

  private void add(Play play, @Nullable Double importance) {
    switch (play.kind()) {
      case KILL -> addKill(play, importance);
      case DEATH -> {
        if (!course.respawns()) {
          String cause =
              play.player() == Roster.NONE || play.player() == play.victim()
                  ? " dies"
                  : " is killed by team mate " + roster.name(play.player());
          String text = roster.name(play.victim()) + cause + weapon(play);
          list(play, "death", text, importance, play.victim(), play.player());
        }
      }
      case OBJECTIVE -> {
        if (ending == null) {
          answersObjective |= objective != null && objective.team() != play.team();
          objective = play;
        }
        String who =
            play.player() == Roster.NONE
                ? roster.teamName(play.team())
                : roster.name(play.player());
        list(play, "objective", who + ": " + name(play), importance, play.player());
      }
      case ROUND_END -> ending = play;
      default -> {}
    }
    Play.Loss loss = play.loss();
    if (ending == null && !course.respawns() && loss != null) {
      lastLoss = loss;
      if (loss.left() == 1 && loss.opponents() > 0) {
        clutches.putIfAbsent(loss.survivor(), new Clutch(play.t(), loss));
      }
    }
  }

  private void addKill(Play kill, @Nullable Double importance) {
    if (kill.victim() == Roster.NONE || (opened && course.respawns())) {
      return;
    }
    unavenged.removeIf(earlier -> kill.t() - earlier.t() >= course.tradeMs());
    int avenged =
        unavenged.stream()
            .filter(earlier -> earlier.player() == kill.victim())
            .mapToInt(Play::victim)
            .reduce(Roster.NONE, (earlier, later) -> later);
    unavenged.add(kill);
    String text =
        roster.name(kill.player())
            + " kills "
            + roster.name(kill.victim())
            + weapon(kill)
            + (avenged == Roster.NONE ? "" : ", trading " + roster.name(avenged));
    String kind = !opened ? "opening_kill" : avenged == Roster.NONE ? "kill" : "trade";
    opened = true;
    list(kill, kind, text, importance, kill.player(), kill.victim(), avenged);
  }

  private void addClutch(long since, Play.Loss alone, Play end) {
    if (end.team() != Roster.NONE) {
      boolean won = alone.team() == end.team();
      plays.add(
          new Moment(
              since,
              end.t(),
              won ? "clutch_won" : "clutch_lost",
              roster.name(alone.survivor())
                  + " is left alone against "
                  + alone.opponents()
                  + (won ? ", and wins" : ", and loses"),
              List.of(roster.id(alone.survivor()))));
    }
  }

  private @Nullable String how(Play end) {
    boolean eliminated = lastLoss != null && lastLoss.left() == 0 && lastLoss.team() != end.team();
    if (objective != null
        && objective.team() == end.team()
        && (!eliminated || answersObjective)
        && end.t() - objective.t() <= DECIDING_MS) {
      return name(objective);
    }
    if (eliminated) {
      return "elimination";
    }
    if (objective != null && objective.team() == end.team()) {
      return "after " + name(objective);
    }
    return end.detail() == null ? null : end.detail().replace('_', ' ');
  }

  private void list(
      Play play, String kind, String text, @Nullable Double importance, int... players) {
    List<String> ids = new ArrayList<>(players.length);
    for (int player : players) {
      if (player != Roster.NONE && !ids.contains(roster.id(player))) {
        ids.add(roster.id(player));
      }
    }
    plays.add(new Moment(play.t(), play.t(), kind, text, List.copyOf(ids), importance));
  }

  private static String name(Play objective) {
    return requireNonNullElse(objective.detail(), "objective");
  }

  private static String weapon(Play death) {
    return death.detail() == null ? "" : " (" + death.detail() + ")";
  }
}
