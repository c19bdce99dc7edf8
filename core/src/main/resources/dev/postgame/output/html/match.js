import { data, records } from "./data.js";

const COLOURS = 7;

/** The nth of the colours that colour-blind readers can tell apart. */
export const colour = (index) => `var(--series-${index % COLOURS})`;

export const teams = new Map(records(data.teams).map((team, i) => [team.id, { ...team, colour: colour(i) }]));
export const players = new Map(records(data.players).map((player) => [player.id, player]));

export const playerName = (id) => players.get(id)?.name ?? id;
export const teamName = (id) => teams.get(id)?.name ?? id;
export const teamColour = (id) => teams.get(id)?.colour ?? "var(--muted)";
export const playerColour = (id) => teamColour(players.get(id)?.team);

/** Whether the teams are more than the players over again. */
export const hasTeams =
  teams.size > 0 && [...players.values()].some((player) => player.team != null && player.team !== player.id);

/** The players' ids, team by team. */
export const lineUp = (() => {
  const rank = new Map([...teams.keys()].map((id, i) => [id, i]));
  const place = (player) => rank.get(player.team) ?? teams.size;
  return [...players.values()].sort((a, b) => place(a) - place(b)).map((player) => player.id);
})();

export function eventAt(index) {
  const [t, type, player, target, amount, detail, file, line, position, targetPosition] = data.events[index];
  const text = (number) => data.strings[number];
  return {
    t,
    type: text(type),
    player: text(player),
    target: text(target),
    amount,
    detail: text(detail),
    file: text(file),
    line,
    position,
    targetPosition,
  };
}
