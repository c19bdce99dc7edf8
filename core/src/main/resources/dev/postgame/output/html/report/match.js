import { colour } from "common/format.js";
import { records } from "common/table.js";

/** Returns a match's teams, players and events, ready to look up. */
export function matchOf(data) {
  const teams = new Map(records(data.teams).map((team, i) => [team.id, { ...team, colour: colour(i) }]));
  const players = new Map(records(data.players).map((player) => [player.id, player]));
  const teamColour = (id) => teams.get(id)?.colour ?? "var(--muted)";
  const rank = new Map([...teams.keys()].map((id, i) => [id, i]));
  const place = (player) => rank.get(player.team) ?? teams.size;
  return {
    teams,
    players,
    teamColour,
    playerName: (id) => players.get(id)?.name ?? id,
    teamName: (id) => teams.get(id)?.name ?? id,
    playerColour: (id) => teamColour(players.get(id)?.team),
    /** Whether the teams are more than the players over again. */
    hasTeams:
      teams.size > 0 &&
      [...players.values()].some((player) => player.team != null && player.team !== player.id),
    /** The players' ids, team by team. */
    lineUp: [...players.values()].sort((a, b) => place(a) - place(b)).map((player) => player.id),
    eventAt: (index) => eventAt(data, index),
  };
}

function eventAt({ events, constants }, index) {
  const value = (field) => events[field]?.[index] ?? null;
  const constant = (field) => constants[value(field)];
  const place = (x, y) => value(x) != null && [value(x), value(y)];
  return {
    t: value("t"),
    type: constant("type"),
    player: constant("player"),
    target: constant("target"),
    amount: value("amount"),
    detail: constant("attributes").text,
    file: constant("file"),
    line: value("line"),
    position: place("x", "y"),
    targetPosition: place("target_x", "target_y"),
  };
}
