import { button, choice, el } from "common/dom.js";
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
    button("←", () => reframe(page, -0.5, 1), { "aria-label": "Earlier" }),
    button("+", () => reframe(page, 0, 0.5), { "aria-label": "Zoom in" }),
    button("−", () => reframe(page, 0, 2), { "aria-label": "Zoom out" }),
    button("→", () => reframe(page, 0.5, 1), { "aria-label": "Later" }),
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

/** A drop-down that follows, and sets, the selected player. */
export function playerChoice({ state, onChange, selectPlayer, playerName, lineUp }) {
  const field = choice(
    "Player",
    [["", "Everyone"], ...lineUp.map((id) => [id, playerName(id)])],
    selectPlayer,
  );
  const show = (id) => Object.assign(field.querySelector("select"), { value: id ?? "" });
  show(state.player);
  onChange("player", show);
  return lineUp.length > 0 && field;
}

/** Shifts the range by a share of its length, and scales it about its middle. */
function reframe({ state, setRange }, shift, scale) {
  const [from, to] = state.range;
  const middle = (from + to) / 2 + shift * (to - from);
  setRange(middle - ((to - from) * scale) / 2, middle + ((to - from) * scale) / 2);
}
