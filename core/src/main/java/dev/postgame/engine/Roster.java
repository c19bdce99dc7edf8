package dev.postgame.engine;

import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A match's players and teams, numbered from 0. It may grow while events flow. */
public final class Roster {
  /** In place of a player or a team: nobody, or the world. */
  public static final int NONE = -1;

  public static final double DEFAULT_HEALTH = 100;

  private static final int FORMER_NAMES = 100_000;

  private final Map<String, String> formerNames = new LinkedHashMap<>();
  private final TeamAliases aliases;
  private final Names players = new Names("players");
  private final Names teams = new Names("teams");
  private final List<Integer> firstTeams = new ArrayList<>();
  private final List<Double> maxHealths = new ArrayList<>();

  public Roster() {
    this(TeamAliases.NONE);
  }

  Roster(TeamAliases aliases) {
    this.aliases = aliases;
  }

  /** Adds a team if it is new, and returns its number. */
  public int addTeam(String id, String name) {
    return teams.add(id, name);
  }

  /**
   * Adds a player if they are new, and returns their number. A {@link EventKinds#JOIN} event
   * changes the team later on.
   */
  public int addPlayer(String id, String name, int team) {
    return addPlayer(id, name, team, DEFAULT_HEALTH);
  }

  /** As above; a {@code maxHealth} of NaN means that the game's health is unknown. */
  public int addPlayer(String id, String name, int team, double maxHealth) {
    int player = players.add(id, name);
    if (player == firstTeams.size()) {
      firstTeams.add(team);
      maxHealths.add(maxHealth);
    }
    return player;
  }

  public void rename(int player, String name) {
    String former = players.names.set(player, name);
    if (formerNames.size() < FORMER_NAMES) {
      formerNames.putIfAbsent(former, id(player));
    }
  }

  /** Returns the ids of players by the names that they once had, which texts may still hold. */
  public Map<String, String> formerNames() {
    return formerNames;
  }

  public void renameTeam(int team, String name) {
    teams.names.set(team, name);
  }

  /** Returns the player with this id, or {@link #NONE}. */
  public int player(String id) {
    return players.numbers.getOrDefault(id, NONE);
  }

  /** Returns the team with this id, or {@link #NONE}. */
  public int team(String id) {
    return teams.numbers.getOrDefault(id, NONE);
  }

  public int playerCount() {
    return players.ids.size();
  }

  public int teamCount() {
    return teams.ids.size();
  }

  public String id(int player) {
    return players.ids.get(player);
  }

  public @Nullable String idOrNull(int player) {
    return player == NONE ? null : id(player);
  }

  public String name(int player) {
    return players.names.get(player);
  }

  public String teamId(int team) {
    return teams.ids.get(team);
  }

  public @Nullable String teamIdOrNull(int team) {
    return team == NONE ? null : teamId(team);
  }

  /** Returns the name to show, which is the user's if the team's spelling is among the aliases. */
  public String teamName(int team) {
    return Objects.requireNonNullElse(alias(team), teams.names.get(team));
  }

  /** Returns, by the names that the aliases gave, the spellings in the log. */
  Map<String, String> aliasedTeams() {
    Map<String, String> spellings = new LinkedHashMap<>();
    for (int team = 0; team < teamCount(); team++) {
      String alias = alias(team);
      if (alias != null) {
        spellings.put(alias, teams.names.get(team));
      }
    }
    return spellings;
  }

  /** A player who is a team of one keeps their name. */
  private @Nullable String alias(int team) {
    String spelling = teams.names.get(team);
    int player = player(teamId(team));
    return player != NONE && name(player).equals(spelling) ? null : aliases.name(spelling);
  }

  public int firstTeam(int player) {
    return firstTeams.get(player);
  }

  public double firstMaxHealth(int player) {
    return maxHealths.get(player);
  }

  private static final class Names {
    final String plural;
    final Map<String, Integer> numbers = new HashMap<>();
    final List<String> ids = new ArrayList<>();
    final List<String> names = new ArrayList<>();

    Names(String plural) {
      this.plural = plural;
    }

    int add(String id, String name) {
      Integer known = numbers.get(id);
      if (known != null) {
        return known;
      }
      if (ids.size() == Limits.PLAYERS) {
        throw InputException.limit(
            null, 0, "the match has more than " + Limits.PLAYERS + " " + plural);
      }
      numbers.put(id, ids.size());
      ids.add(id);
      names.add(name);
      return ids.size() - 1;
    }
  }
}
