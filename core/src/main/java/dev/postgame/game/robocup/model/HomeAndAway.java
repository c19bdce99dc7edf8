package dev.postgame.game.robocup.model;

import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.TeamSide;

/** The names of a game's two teams. The referee's log decides which is at home. */
public record HomeAndAway(String home, String away) {
  public static final HomeAndAway UNKNOWN = new HomeAndAway("Home", "Away");

  public String name(TeamSide side) {
    return side.pick(home, away);
  }

  /** The number comes first, so that it survives where a long name is cut short. */
  public String name(Jersey jersey) {
    return "#" + (jersey.number() == 0 ? "?" : jersey.number()) + " " + name(jersey.side());
  }
}
