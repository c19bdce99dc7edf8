import { choice } from "common/dom.js";
import { clock } from "common/format.js";
import { section } from "common/frame.js";
import { heatView } from "common/heat-view.js";
import { playerChoice } from "report/timeline.js";

export function heatmapsSection(page) {
  const { data, state, onChange, teams, hasTeams } = page;
  if (data.heatmaps.length === 0) {
    return null;
  }
  let chosenTeam = "";
  const view = heatView(page, data, ({ sliceMs }) => {
    // Weights are kept by time slice, so the range is widened to whole slices, and the caption says so.
    const [first, last] = state.range.map((time) => Math.floor(time / sliceMs));
    return {
      keep: (player, team, slice) =>
        slice >= first &&
        slice <= last &&
        (!chosenTeam || team === chosenTeam) &&
        (state.player == null || player === state.player),
      text: `, from ${clock(first * sliceMs)} to ${clock(Math.min(data.duration, (last + 1) * sliceMs))}. Zoom the timeline to change that.`,
    };
  });
  onChange("range", view.redraw);
  onChange("player", view.redraw);
  const teamChoice = choice(
    "Team",
    [["", "All"], ...[...teams.values()].map((team) => [team.id, team.name])],
    (id) => {
      chosenTeam = id;
      view.redraw();
    },
  );
  return section(
    "heatmaps",
    "Heatmaps",
    view.element,
    view.kinds,
    hasTeams && teamChoice,
    playerChoice(page),
  );
}
