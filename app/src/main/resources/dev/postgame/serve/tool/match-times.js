import { el } from "common/dom.js";
import { field, formLine } from "tool/forms.js";

const MOST_BARS = 160;

const secondOf = (iso) => Date.parse(iso) / 1000;
const isoOf = (second) => new Date(second * 1000).toISOString();
const clockOf = (second) => isoOf(second).slice(11, 19);

/** Sets a match's start and end, by typing or on a chart of the combat around it. */
export function timesLine(times, change) {
  const [from, to] = [times.drawn.start, times.drawn.end].map(secondOf);
  const share = (second) => Math.min(1, Math.max(0, (second - from) / (to - from)));
  // The browser's own time fields follow the user's language, and the game's clock does not.
  const [start, end] = ["start", "end"].map((name) =>
    el("input", {
      name,
      required: "",
      pattern: String.raw`\d{4}-\d\d-\d\d \d\d:\d\d:\d\d`,
      title: "A time such as 2026-03-14 19:15:00",
      value: times[name].slice(0, 19).replace("T", " "),
      oninput: mark,
    }),
  );
  const isoIn = (input) => `${input.value.replace(" ", "T")}Z`;
  const chart = el(
    "div.activity",
    { role: "img", "aria-label": "Combat around the match", onpointerdown },
    bars(times.activity, from, to),
  );

  function mark() {
    chart.style.setProperty("--from", share(secondOf(isoIn(start))));
    chart.style.setProperty("--to", share(secondOf(isoIn(end))));
  }
  /** Drags whichever edge is nearer. */
  function onpointerdown(event) {
    const box = chart.getBoundingClientRect();
    const secondAt = ({ clientX }) =>
      Math.round(from + Math.min(1, Math.max(0, (clientX - box.left) / box.width)) * (to - from));
    const distance = (input) => Math.abs(secondOf(isoIn(input)) - secondAt(event));
    const edge = distance(start) <= distance(end) ? start : end;
    chart.onpointermove = (moved) => {
      edge.value = isoOf(secondAt(moved)).slice(0, 19).replace("T", " ");
      mark();
    };
    chart.onlostpointercapture = () => {
      chart.onpointermove = null;
    };
    chart.setPointerCapture(event.pointerId);
    chart.onpointermove(event);
  }
  mark();

  const axis = el(
    "div.activity-axis.aside",
    {},
    [from, (from + to) / 2, to].map((second) => el("span", {}, clockOf(second))),
  );
  return formLine(
    {
      name: "times",
      title: "Start and end",
      hint: "The bars are combat. Drag an edge, or type the times. Combat that is left outside becomes a fight of its own.",
      controls: [el("div.whole-row", {}, chart, axis), field("Start (UTC)", start), field("End (UTC)", end)],
      action: "Set the times",
    },
    (_, status) =>
      change(
        status,
        "/app/times",
        { game: times.game, start: isoIn(start), end: isoIn(end) },
        "The times are set.",
        (result) => result,
      ),
  );
}

function bars(activity, from, to) {
  const step = Math.ceil((to - from) / MOST_BARS);
  const sums = new Array(Math.floor((to - from) / step) + 1).fill(0);
  for (const [second, count] of activity) {
    sums[Math.floor((second - from) / step)] += count;
  }
  const most = Math.max(1, ...sums);
  return sums.map((sum) => el("span", { "--share": sum / most }));
}
