import { el, fill, swatch } from "common/dom.js";
import { clock } from "common/format.js";
import {
  drawChip,
  drawDiamond,
  drawStretch,
  drawTick,
  grouped,
  isCrowded,
  kindsOf,
  ROW,
} from "report/lane-marks.js";
import { FONT, gutter, timePlot } from "report/plot.js";

const MOST_LANES = 48;
const MOST_DESCRIBED = 5;
const NEAR_PIXELS = 9;
const HINT = "Drag or pinch to zoom, click to set the time, double-click to zoom out.";

function spansOf({ spans, constants }) {
  return spans.map(([player, kind, tone, t, end, text]) => ({
    player: constants[player],
    kind: constants[kind],
    tone: constants[tone],
    t,
    end,
    text: constants[text],
  }));
}

/** A row of marks for the moments, a lane for what no player did, and one for each player that has spans. */
export function lanesView(page) {
  const { data, onChange, playerName, lineUp } = page;
  const spans = spansOf(data);
  const kinds = kindsOf(page, spans);
  const byPlayer = new Map(["", ...lineUp].map((id) => [id, []]));
  for (const span of spans) {
    byPlayer.get(span.player)?.push(span);
  }
  const lanes = [...byPlayer]
    .filter(([, own]) => own.length > 0)
    .map(([id, own]) => ({ id, name: playerName(id) || "Match", items: own }));
  const rows = [
    ...(data.moments.length > 0 ? [{ name: "Moments", items: data.moments }] : []),
    ...lanes.slice(0, MOST_LANES),
  ];
  if (rows.length === 0) {
    return null;
  }
  const holder = el("div.plot", { "data-part": "lanes" });
  const readout = el("p.readout", {}, HINT);
  const hooks = {
    draw: [(plot) => draw(page, plot, rows, kinds)],
    setCursor: [(plot) => fill(readout, describe(page, plot, rows) || HINT)],
  };
  const options = {
    height: rows.length * ROW + 34,
    series: [{}, { show: false }],
    legend: { show: false },
    scales: { y: { range: [0, 1] } },
    valueAxis: { values: () => [], grid: { show: false } },
    hooks,
  };
  onChange(
    "player",
    timePlot(page, holder, () => ({
      options,
      values: [
        [0, data.duration],
        [0, 0],
      ],
    })),
  );
  const key = (look, sample, text) => el(`span.key.${look}`, {}, sample, text);
  const chip = (colour, text) => el("b.chip", { "--colour": colour ?? "var(--muted)" }, text);
  const legend = [
    [...kinds].map(([kind, { look, colour, letters }]) =>
      key(look, letters ? chip(colour, letters) : swatch(colour ?? "var(--muted)"), kind),
    ),
    spans.some(isMark) && key("several", chip("var(--muted)", "3"), "Several; zoom in"),
  ];
  return el(
    "figure",
    {},
    holder,
    el("div.under", {}, readout, el("p.legend", {}, legend)),
    lanes.length > MOST_LANES &&
      el("p.aside", {}, `Lanes are drawn for the first ${MOST_LANES} of ${lanes.length} players.`),
  );
}

const isMark = ({ t, end }) => t === end;

function shownIn(row, [from, to]) {
  return row.items.filter(({ t, end }) => (row.id == null ? t : end) >= from && t <= to);
}

function draw({ state, playerColour, resolve }, plot, rows, kinds) {
  const { ctx: context, bbox: box } = plot;
  const colours = new Map();
  const paint = (name) => colours.get(name) ?? colours.set(name, resolve(name)).get(name);
  const x = (time) => gutter() + plot.valToPos(Math.max(state.range[0], Math.min(state.range[1], time)), "x");

  const marksOf = (row) => (row.id == null ? [] : grouped(shownIn(row, state.range).filter(isMark), x));
  const chips = rows.reduce((sum, row) => sum + marksOf(row).length, 0);
  const crowded = isCrowded(chips / rows.length, box.width / uPlot.pxRatio);

  function drawMoments(moments, middle) {
    for (const moment of moments.toSorted((a, b) => a.importance - b.importance)) {
      context.fillStyle = paint(moment.players.length > 0 ? playerColour(moment.players[0]) : "var(--ink)");
      drawDiamond(context, x(moment.t), middle, moment.importance, paint("var(--card)"));
    }
  }

  function drawLane(spans, middle, player) {
    const colourOf = (span) => paint(kinds.get(span.kind).colour ?? playerColour(player));
    for (const span of spans.filter((each) => !isMark(each))) {
      context.fillStyle = colourOf(span);
      drawStretch(context, kinds.get(span.kind).look, x(span.t), x(span.end), middle);
    }
    for (const mark of crowded ? spans.filter(isMark) : []) {
      context.fillStyle = colourOf(mark);
      drawTick(context, x(mark.t), middle);
    }
    for (const { x: at, marks } of crowded ? [] : grouped(spans.filter(isMark), x)) {
      const [{ kind }] = marks;
      const text = marks.length > 1 ? Math.min(99, marks.length) : (kinds.get(kind).letters ?? kind[0]);
      const alike = marks.every((mark) => mark.kind === kind);
      drawChip(
        context,
        at,
        middle,
        text,
        alike ? colourOf(marks[0]) : paint("var(--muted)"),
        paint("var(--card)"),
      );
    }
  }

  context.save();
  context.scale(uPlot.pxRatio, uPlot.pxRatio);
  Object.assign(context, { font: FONT, textAlign: "right", textBaseline: "middle" });
  rows.forEach((row, i) => {
    const middle = box.top / uPlot.pxRatio + (i + 0.5) * ROW;
    context.globalAlpha = state.player == null || row.id == null || row.id === state.player ? 1 : 0.3;
    context.fillStyle = paint("var(--ink)");
    context.fillText(fitted(context, row.name, gutter() - 14), gutter() - 12, middle);
    (row.id == null ? drawMoments : drawLane)(shownIn(row, state.range), middle, row.id);
  });
  context.restore();
}

/** Names often differ only at their ends, so the middle goes. */
function fitted(context, name, width) {
  const letters = [...name];
  let text = name;
  for (
    let kept = Math.min(30, letters.length - 1);
    kept > 1 && context.measureText(text).width > width;
    kept--
  ) {
    text = `${letters.slice(0, Math.ceil(kept / 2)).join("")}…${letters.slice(-Math.floor(kept / 2)).join("")}`;
  }
  return text;
}

function describe({ state }, plot, rows) {
  const { left, top } = plot.cursor;
  const row = rows[Math.floor(top / ROW)];
  if (left < 0 || !row || !plot.over.matches(":hover")) {
    return "";
  }
  const shown = shownIn(row, state.range);
  const x = (time) => plot.valToPos(time, "x");
  const isNear = (at) => Math.abs(at - left) <= NEAR_PIXELS;
  const near =
    row.id == null
      ? shown.filter((moment) => isNear(x(moment.t)))
      : (grouped(shown.filter(isMark), x).find((group) => isNear(group.x))?.marks ??
        shown.filter((span) => !isMark(span) && x(span.t) <= left + 1 && x(span.end) >= left - 1));
  const when = (item) => (item.end > item.t ? `${clock(item.t)} to ${clock(item.end)}` : clock(item.t));
  const what = (item) =>
    row.id == null ? item.text : [`${row.name}: ${item.kind}`, item.text].filter(Boolean).join(", ");
  return [
    ...near.slice(0, MOST_DESCRIBED).map((item) => `${when(item)} ${what(item)}`),
    ...(near.length > MOST_DESCRIBED ? [`and ${near.length - MOST_DESCRIBED} more`] : []),
  ].join(" · ");
}
