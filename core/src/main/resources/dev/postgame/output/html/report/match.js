import { palette } from "common/colours.js";
import { records } from "common/table.js";
import { lastAtOrBefore } from "report/tracks.js";

/** Returns a match's teams, players, rounds and events, ready to look up. */
export function matchOf(data) {
  const { ofTeams, spare, spareCount } = palette(records(data.teams));
  const teams = new Map(records(data.teams).map((team, i) => [team.id, { ...team, colour: ofTeams[i] }]));
  const players = new Map(records(data.players).map((player) => [player.id, player]));
  const teamColour = (id) => teams.get(id)?.colour ?? "var(--muted)";
  const rank = new Map([...teams.keys()].map((id, i) => [id, i]));
  const place = (player) => rank.get(player.team) ?? teams.size;
  const { rounds } = data.story;
  const roundStarts = rounds.map((round) => round.t);
  const scores = data.charts.find((chart) => chart.key === "score")?.series ?? [];
  const firstSeen = (data.playback?.tracks ?? []).reduce(
    (first, track) => Math.min(first, track.t[0]),
    Infinity,
  );
  return {
    rounds,
    roundAt: (time) => rounds[lastAtOrBefore(roundStarts, time)],
    /** Returns a team's score at a time, or null if the match has no scores. */
    scoreAt(team, time) {
      const points = scores.find((series) => series.team === team)?.points;
      return points ? (points[1][lastAtOrBefore(points[0], time)] ?? 0) : null;
    },
    /** The time at which the playback opens: when play begins and there is someone to see. */
    opening: data.playback ? Math.max(data.annotations.playFrom, firstSeen) : 0,
    /** The nth of the colours that no team has. */
    spareColour: spare,
    spareCount,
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
    unit: constant("attributes").unit,
    detail: constant("attributes").text,
    file: constant("file"),
    line: value("line"),
    position: place("x", "y"),
    targetPosition: place("target_x", "target_y"),
  };
}
