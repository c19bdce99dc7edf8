package dev.postgame.analysis.shooter;

import static dev.postgame.model.Column.Type.AMOUNT;
import static dev.postgame.model.Column.Type.COUNT;
import static dev.postgame.model.Column.Type.DURATION;
import static dev.postgame.model.Column.Type.SHARE;

import dev.postgame.model.Column;
import dev.postgame.model.Total;
import java.util.List;

/** The statistics of a shooter, with their definitions. */
public final class ShooterColumns {
  public static final Column KILLS = Column.of("kills", "Kills", COUNT, "Kills of opponents.");
  public static final Column DEATHS =
      Column.of(
          "deaths", "Deaths", COUNT, "All deaths: by opponents, team mates, oneself or the world.");
  public static final Column ASSISTS =
      Column.of(
          "assists",
          "Assists",
          COUNT,
          "Deaths of opponents whom this player had just damaged, or as the game lists them.");
  public static final Column DAMAGE_DONE =
      Column.of("damage_done", "Damage", AMOUNT, "Damage to opponents, as logged.");
  public static final Column EFFECTIVE_DAMAGE =
      Column.of(
              "effective_damage",
              "Effective damage",
              AMOUNT,
              "Health that opponents really lost: no overkill.")
          .secondary();
  public static final Column DAMAGE_TAKEN =
      Column.of("damage_taken", "Damage taken", AMOUNT, "Damage from any source, as logged.")
          .secondary();
  public static final Column SHOTS = Column.of("shots", "Shots", COUNT, "Shots fired.").secondary();
  public static final Column HITS =
      Column.of("hits", "Hits", COUNT, "Hits on opponents.").secondary();
  public static final Column ACCURACY =
      Column.of("accuracy", "Accuracy", SHARE, "Hits over shots.").ratio(HITS, SHOTS);
  static final Column HEADSHOT_KILLS =
      Column.of("headshot_kills", "Headshot kills", COUNT, "Kills of opponents by a headshot.")
          .secondary();
  static final Column TEAM_KILLS =
      Column.of("team_kills", "Team kills", COUNT, "Kills of team mates.").secondary();
  static final Column SUICIDES =
      Column.of("suicides", "Suicides", COUNT, "Deaths by oneself or the world.").secondary();
  public static final Column HEALING_DONE =
      Column.of("healing_done", "Healing", AMOUNT, "Healing given, as logged.").secondary();
  public static final Column DISTANCE =
      Column.of(
              "distance",
              "Distance",
              AMOUNT,
              "Straight lines between logged positions within a life; too low if positions are few.")
          .secondary();
  public static final Column TIME_ALIVE =
      Column.of(
              "time_alive_ms",
              "Time alive",
              DURATION,
              "From each spawn to the death, departure, new round or end that follows.")
          .secondary();

  public static final Column ROUNDS_PLAYED =
      Column.of("rounds_played", "Rounds played", COUNT, "Rounds in which the player spawned.")
          .secondary();
  public static final Column KAST_ROUNDS =
      Column.of(
              "kast_rounds",
              "KAST rounds",
              COUNT,
              "Rounds played with a kill, an assist, survival or a traded death.")
          .secondary();
  public static final Column ADR =
      Column.of("adr", "ADR", AMOUNT, "Effective damage per round played.")
          .ratio(EFFECTIVE_DAMAGE, ROUNDS_PLAYED);
  public static final Column KAST =
      Column.of(
              "kast",
              "KAST",
              SHARE,
              "Share of rounds played with a kill, an assist, survival or a traded death.")
          .ratio(KAST_ROUNDS, ROUNDS_PLAYED);
  public static final Column OPENING_KILLS =
      Column.of("opening_kills", "Opening kills", COUNT, "A round's first kill of an opponent.")
          .secondary();
  public static final Column OPENING_DEATHS =
      Column.of(
              "opening_deaths",
              "Opening deaths",
              COUNT,
              "Deaths in a round's first kill of an opponent.")
          .secondary();
  static final Column TRADE_KILLS =
      Column.of(
              "trade_kills",
              "Trade kills",
              COUNT,
              "Kills of someone who had just killed an opponent in that round.")
          .secondary();
  static final Column TRADED_DEATHS =
      Column.of(
              "traded_deaths",
              "Traded deaths",
              COUNT,
              "Deaths whose killer was killed soon after in that round.")
          .secondary();
  public static final Column CLUTCHES_WON =
      Column.of(
              "clutches_won",
              "Clutches won",
              COUNT,
              "Rounds won after the team was down to this player while an opponent lived.")
          .secondary();

  static final Column TIME_PLAYED =
      Column.of(
          "time_played_ms",
          "Time played",
          DURATION,
          "From the first spawn in each round until it was decided.");

  /** Shown only where a {@link LogCapabilities} leads with it. */
  public static final Column DAMAGE_PER_MINUTE =
      Column.of("damage_per_minute", "DPM", AMOUNT, "Damage per minute played.")
          .totalled(new Total.Ratio(DAMAGE_DONE.key(), TIME_PLAYED.key(), 60_000));

  public static final Column SCORE =
      Column.of("score", "Score", AMOUNT, "Points for kills, objectives and rounds.");

  /** Those that only a match with rounds has. */
  static final List<Column> OF_ROUNDS =
      List.of(
          OPENING_KILLS,
          OPENING_DEATHS,
          TRADE_KILLS,
          TRADED_DEATHS,
          CLUTCHES_WON,
          ROUNDS_PLAYED,
          KAST_ROUNDS);

  /** In the order shown. */
  static final List<Column> ALL =
      List.of(
          KILLS,
          DEATHS,
          ASSISTS,
          DAMAGE_DONE,
          ACCURACY,
          ADR,
          KAST,
          HEADSHOT_KILLS,
          SHOTS,
          HITS,
          EFFECTIVE_DAMAGE,
          DAMAGE_TAKEN,
          HEALING_DONE,
          TEAM_KILLS,
          SUICIDES,
          DISTANCE,
          TIME_ALIVE,
          OPENING_KILLS,
          OPENING_DEATHS,
          TRADE_KILLS,
          TRADED_DEATHS,
          CLUTCHES_WON,
          ROUNDS_PLAYED,
          KAST_ROUNDS);

  private ShooterColumns() {}
}
