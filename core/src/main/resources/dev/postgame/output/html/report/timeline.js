import { button, el } from "common/dom.js";
import { clock } from "common/format.js";
import { section } from "common/frame.js";
import { chartView } from "report/charts.js";
import { lanesView } from "report/lanes.js";

export function timelineSection(page) {
  const { data, state, onChange, setRange } = page;
  const views =
    data.duration > 0
      ? [lanesView(page), ...data.charts.map((each) => chartView(page, each))].filter(Boolean)
      : [];
  const range = el("output.aside", { "data-part": "range" });
  const showRange = ([from, to]) => range.replaceChildren(`${clock(from)} to ${clock(to)}`);
  showRange(state.range);
  onChange("range", showRange);
  const zoom = el(
    "div.buttons",
    {},
    button("←", () => shift(page, -0.5), { "aria-label": "Earlier" }),
    button("+", () => scale(page, 0.5), { "aria-label": "Zoom in" }),
    button("−", () => scale(page, 2), { "aria-label": "Zoom out" }),
    button("→", () => shift(page, 0.5), { "aria-label": "Later" }),
    button("All", () => setRange(0, Infinity), { "aria-label": "Show the whole match" }),
  );
  return section(
    "timeline",
    "Timeline",
    views.length > 0 && el("div", {}, views),
    range,
    zoom,
    playerChoice(page),
  );
}

export function playerChoice({ stateChoice, playerName, lineUp }) {
  return (
    lineUp.length > 0 &&
    stateChoice("Player", "player", [["", "Everyone"], ...lineUp.map((id) => [id, playerName(id)])])
  );
}

function shift({ state, setRange }, share) {
  const [from, to] = state.range;
  setRange(from + share * (to - from), to + share * (to - from));
}

/** Centres on the page's time, unless that is out of view or still at the start. */
function scale({ state, setRange }, factor) {
  const [from, to] = state.range;
  const middle = state.time > from && state.time <= to ? state.time : (from + to) / 2;
  setRange(middle - ((to - from) * factor) / 2, middle + ((to - from) * factor) / 2);
}
