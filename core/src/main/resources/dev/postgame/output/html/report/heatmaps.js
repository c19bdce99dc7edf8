import { clock } from "common/format.js";
import { section } from "common/frame.js";
import { heatView } from "common/heat-view.js";
import { playerChoice } from "report/timeline.js";

const FIRST_SECONDS = [10, 20, 30, 45, 60];

export function heatmapsSection(page) {
  const { data, state, onChange, stateChoice, teams, hasTeams, rounds, roundAt } = page;
  if (data.heatmaps.length === 0) {
    return null;
  }
  const { sides } = data.annotations;
  const sideAt = (team, time) => sides.findLast(([t, id]) => id === team && t <= time)?.[2];
  // While no team changes sides, they are only the teams over again.
  const sideNames = sides.length > teams.size ? [...new Set(sides.map(([, , name]) => name))].sort() : [];
  const longestSlice = Math.max(...data.heatmaps.map((heatmap) => heatmap.sliceMs));
  const firsts = FIRST_SECONDS.filter((seconds) => rounds.length > 1 && seconds * 1000 >= longestSlice).map(
    String,
  );
  const chosen = (key, offered) => (offered.includes(state[key]) ? state[key] : null);

  const view = heatView(page, data, ({ sliceMs }) => {
    const team = chosen("team", hasTeams ? [...teams.keys()] : []);
    const [side, first] = [chosen("side", sideNames), chosen("first", firsts)];
    // Weights are kept by time slice, so the range is widened to whole slices, and the caption says so.
    const [from, to] = state.range.map((time) => Math.floor(time / sliceMs));
    const isEarly = (time) => time - roundAt(time)?.t < first * 1000;
    return {
      keep: (player, ownTeam, slice) =>
        slice >= from &&
        slice <= to &&
        (team == null || ownTeam === team) &&
        (state.player == null || player === state.player) &&
        (side == null || sideAt(ownTeam, (slice + 0.5) * sliceMs) === side) &&
        (first == null || isEarly((slice + 0.5) * sliceMs)),
      text: [
        side != null && ` as ${side}`,
        first != null && ` in the first ${first} s of every round (to within ${Math.ceil(sliceMs / 2000)} s)`,
        `, from ${clock(from * sliceMs)} to ${clock(Math.min(data.duration, (to + 1) * sliceMs))}.`,
        " Zoom the timeline to change that.",
        data.ground?.crop && " The grey ground is wherever anyone was.",
      ]
        .filter(Boolean)
        .join(""),
    };
  });
  view.showKind(state.kind);
  onChange("kind", view.showKind);
  for (const key of ["range", "player", "team", "side", "first"]) {
    onChange(key, view.redraw);
  }
  const all = (text, options) => [["", text], ...options];
  return section(
    "heatmaps",
    "Heatmaps",
    view.element,
    stateChoice(
      "Kind",
      "kind",
      data.heatmaps.map(({ kind, title }) => [kind, title]),
    ),
    hasTeams &&
      stateChoice(
        "Team",
        "team",
        all(
          "All",
          [...teams.values()].map((team) => [team.id, team.name]),
        ),
      ),
    sideNames.length > 0 &&
      stateChoice(
        "Side",
        "side",
        all(
          "All",
          sideNames.map((name) => [name, name]),
        ),
      ),
    firsts.length > 0 &&
      stateChoice(
        "Rounds",
        "first",
        all(
          "Whole",
          firsts.map((seconds) => [seconds, `First ${seconds} s`]),
        ),
      ),
    playerChoice(page),
  );
}
