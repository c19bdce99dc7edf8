import { el, fill, swatch } from "common/dom.js";
import { clock, colour } from "common/format.js";
import { FONT, gutter, timePlot } from "report/plot.js";

const ROW = 20;
const MOST_LANES = 48;
const NEAR_PIXELS = 4;
const HINT = "Drag to zoom, click to set the time, double-click to zoom out.";

/** Each tone has its own height too, so that lanes can be read without colour. */
const HEIGHTS = { active: 0.55, absent: 0.12, hindered: 0.8, notable: 0.8 };

/** Returns the spans, and a function that gives each kind of span its colour. */
function spansOf({ data, playerColour }) {
  const spans = data.spans.map(([player, kind, tone, t, end, text]) => ({
    player: data.constants[player],
    kind: data.constants[kind],
    tone: data.constants[tone],
    t,
    end,
    text: data.constants[text],
  }));
  const kinds = new Map(spans.map((span) => [span.kind, span]));
  // Sorted, so that marks with the same letter are neighbours and get different colours.
  const marked = [...kinds.values()]
    .filter((span) => span.tone === "hindered" || span.tone === "notable")
    .map((span) => span.kind)
    .sort();
  function kindColour(kind, tone, player) {
    if (tone === "active") {
      return player == null ? "var(--muted)" : playerColour(player);
    }
    return tone === "absent"
      ? "var(--muted)"
      : marked.indexOf(kind) === 5
        ? "var(--ink)"
        : colour(marked.indexOf(kind) + 2);
  }

  return { spans, kinds, kindColour };
}

/** A row of marks for the moments, a lane for what no player did, and one for each player that has spans. */
export function lanesView(page) {
  const { data, onChange, playerName, lineUp } = page;
  const { spans, kinds, kindColour } = spansOf(page);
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
    draw: [(plot) => draw(page, plot, rows, kindColour)],
    setCursor: [(plot) => fill(readout, describe(plot, rows) || HINT)],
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
  const legend = [...kinds.values()].map(({ kind, tone, t, end }) =>
    el(
      `span.key.${tone}`,
      {},
      t === end
        ? el("b.chip", { "--colour": kindColour(kind, tone) }, kind[0])
        : swatch(kindColour(kind, tone)),
      kind,
    ),
  );
  return el(
    "figure",
    {},
    holder,
    el("div.under", {}, readout, el("p.legend", {}, legend)),
    lanes.length > MOST_LANES &&
      el("p.aside", {}, `Lanes are drawn for the first ${MOST_LANES} of ${lanes.length} players.`),
  );
}

function draw({ state, playerColour, resolve }, plot, rows, kindColour) {
  const { ctx: context, bbox: box } = plot;
  const colours = new Map();
  const paint = (name) => colours.get(name) ?? colours.set(name, resolve(name)).get(name);
  const x = (time) => gutter() + plot.valToPos(Math.max(state.range[0], Math.min(state.range[1], time)), "x");
  context.save();
  context.scale(uPlot.pxRatio, uPlot.pxRatio);
  Object.assign(context, { font: FONT, textAlign: "right", textBaseline: "middle" });
  rows.forEach((row, i) => {
    const middle = box.top / uPlot.pxRatio + (i + 0.5) * ROW;
    context.globalAlpha = state.player == null || row.id == null || row.id === state.player ? 1 : 0.3;
    context.fillStyle = paint("var(--ink)");
    context.fillText(fitted(context, row.name, gutter() - 10), gutter() - 8, middle);
    for (const item of row.items.filter(({ t, end }) => end >= state.range[0] && t <= state.range[1])) {
      if (row.id == null) {
        context.fillStyle = paint(item.players.length > 0 ? playerColour(item.players[0]) : "var(--ink)");
        diamond(context, x(item.t), middle);
      } else if (item.t === item.end) {
        chip(
          context,
          x(item.t),
          middle,
          item.kind,
          paint(kindColour(item.kind, item.tone, row.id)),
          paint("var(--card)"),
        );
      } else {
        const height = HEIGHTS[item.tone] * ROW;
        context.fillStyle = paint(kindColour(item.kind, item.tone, row.id));
        context.fillRect(
          x(item.t),
          middle - height / 2,
          Math.max(0.5, x(item.end) - x(item.t) - 0.5),
          height,
        );
      }
    }
  });
  context.restore();
}

/** A mark carries its kind's initial, since there can be more kinds than colours that are easy to tell apart. */
function chip(context, x, y, kind, fill, ink) {
  context.save();
  Object.assign(context, {
    fillStyle: fill,
    strokeStyle: ink,
    font: "700 10px system-ui, sans-serif",
    textAlign: "center",
  });
  context.fillRect(x - 6, y - 7, 12, 14);
  context.strokeRect(x - 6, y - 7, 12, 14);
  context.fillStyle = ink;
  context.fillText(kind[0], x, y + 1);
  context.restore();
}

function diamond(context, x, y) {
  context.fill(new Path2D(`M${x} ${y - 6}l4 6l-4 6l-4 -6z`));
}

function fitted(context, name, width) {
  const letters = [...name].slice(0, 30);
  while (letters.length > 1 && context.measureText(`${letters.join("")}…`).width > width) {
    letters.pop();
  }
  return letters.join("") === name ? name : `${letters.join("")}…`;
}

function describe(plot, rows) {
  const { left, top } = plot.cursor;
  const row = rows[Math.floor(top / ROW)];
  if (left < 0 || !row || !plot.over.matches(":hover")) {
    return "";
  }
  const [from, to] = [plot.posToVal(left - NEAR_PIXELS, "x"), plot.posToVal(left + NEAR_PIXELS, "x")];
  const near = row.items
    .filter((item) => item.t <= to && (row.id == null ? item.t : item.end) >= from)
    .slice(-3);
  const when = (item) => (item.end > item.t ? `${clock(item.t)} to ${clock(item.end)}` : clock(item.t));
  return near
    .map(
      (item) =>
        `${when(item)} ${row.id == null ? item.text : [`${row.name}: ${item.kind}`, item.text].filter(Boolean).join(", ")}`,
    )
    .join(" · ");
}
