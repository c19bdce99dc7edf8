import { chartView } from "./charts.js";
import { data } from "./data.js";
import { button, choice, el } from "./dom.js";
import { clock } from "./format.js";
import { section } from "./frame.js";
import { lanesView } from "./lanes.js";
import { lineUp, playerName } from "./match.js";
import { onChange, selectPlayer, setRange, state } from "./state.js";

export function timelineSection() {
  const views = data.duration > 0 ? [lanesView(), ...data.charts.map(chartView)].filter(Boolean) : [];
  const range = el("output.aside", { id: "range" });
  const showRange = ([from, to]) => range.replaceChildren(`${clock(from)} to ${clock(to)}`);
  showRange(state.range);
  onChange("range", showRange);
  const zoom = el(
    "div.buttons",
    {},
    button("←", () => reframe(-0.5, 1), { "aria-label": "Earlier" }),
    button("+", () => reframe(0, 0.5), { "aria-label": "Zoom in" }),
    button("−", () => reframe(0, 2), { "aria-label": "Zoom out" }),
    button("→", () => reframe(0.5, 1), { "aria-label": "Later" }),
    button("All", () => setRange(0, Infinity), { "aria-label": "Show the whole match" }),
  );
  return section(
    "timeline",
    "Timeline",
    views.length > 0 && el("div", {}, views),
    range,
    zoom,
    playerChoice(),
  );
}

/** A drop-down that follows, and sets, the selected player. */
export function playerChoice() {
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
function reframe(shift, scale) {
  const [from, to] = state.range;
  const middle = (from + to) / 2 + shift * (to - from);
  setRange(middle - ((to - from) * scale) / 2, middle + ((to - from) * scale) / 2);
}
