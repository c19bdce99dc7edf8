package dev.postgame.game.robocup.model.referee;

/** A game's times and team messages, as the league's own analyzer counts them. */
public record PlayTime(long readySetPlayingMs, long playingMs, TeamTime home, TeamTime away) {
  /** One team's share. */
  public record TeamTime(long activePlayersMs, long activePlayersWithStopsMs, long messageBytes) {}

  public TeamTime team(TeamSide side) {
    return side.pick(home, away);
  }
}
