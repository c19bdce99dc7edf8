import { button, el, fill, swatch } from "common/dom.js";
import { clock } from "common/format.js";
import { FONT } from "report/plot.js";
import { lastAtOrBefore } from "report/tracks.js";

const MARGIN = { left: 38, right: 12, top: 12, bottom: 26 };
const PIN_PIXELS = 21;
const TICK_PIXELS = 46;
const TICK_SECONDS = [5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 21600, 86400];

/** Names whoever is ahead, as in "Red 64%". */
export function favourite({ teams, teamName, teamColour }, { team, p }) {
  const ahead = p >= 0.5 ? team : [...teams.keys()].find((id) => id !== team);
  const percent = Math.round(Math.max(p, 1 - p) * 100);
  return percent === 50 ? "even" : [swatch(teamColour(ahead)), `${teamName(ahead)} ${percent}%`];
}

/** Returns ticks, as `[time, label]`, that count from the start. */
export function clockTicks(from, to, most) {
  const step =
    TICK_SECONDS.map((seconds) => seconds * 1000).find((ms) => (to - from) / ms <= most) ?? to - from;
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_tick, i) => [
    from + i * step,
    clock(i * step),
  ]);
}

/**
 * Draws one team's chance above the middle, and the other's below. `show` takes the `points`, the times `from` and
 * `to`, `ticks(most)`, and `pins` with a `t`, a `label` and a `text`. A press calls `onPick(time)`.
 */
export function chanceChart(page, title, height, onPick) {
  const { teams, teamName, teamColour, resolve, onRelayout } = page;
  const canvas = el("canvas", {
    role: "img",
    "aria-label": title,
    onpointermove: (event) => describe(timeOf(event)),
    onpointerleave: () => describe(null),
    onclick: (event) => onPick(timeOf(event)),
  });
  const pins = el("div");
  const holder = el("div.chance", { "--height": `${height}px` }, canvas, pins);
  const readout = el("output.aside", { "aria-live": "off" });
  let curve = null;

  const across = () => holder.clientWidth - MARGIN.left - MARGIN.right;
  const within = (share) => Math.max(0, Math.min(1, share));
  const x = (time) => MARGIN.left + within((time - curve.from) / (curve.to - curve.from)) * across();
  const y = (p) => MARGIN.top + (1 - p) * (height - MARGIN.top - MARGIN.bottom);
  const timeOf = ({ offsetX }) =>
    curve.from + within((offsetX - MARGIN.left) / across()) * (curve.to - curve.from);
  const pointAt = (time) => curve.points[Math.max(0, lastAtOrBefore(curve.times, time))];

  function describe(time) {
    fill(readout, time != null && [`${clock(time - curve.from)} `, favourite(page, pointAt(time))]);
  }

  function draw() {
    if (!curve || holder.clientWidth === 0) {
      return;
    }
    Object.assign(canvas, {
      width: holder.clientWidth * devicePixelRatio,
      height: height * devicePixelRatio,
    });
    const context = canvas.getContext("2d");
    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, { font: FONT, textBaseline: "middle" });
    drawAxes(context);
    const { team } = curve.points[0];
    drawHalf(context, team, 1);
    drawHalf(
      context,
      [...teams.keys()].find((id) => id !== team),
      0,
    );
    placePins();
  }

  function drawAxes(context) {
    const [line, muted] = [resolve("var(--line)"), resolve("var(--muted)")];
    for (const p of [0, 0.5, 1]) {
      Object.assign(context, { fillStyle: line }).fillRect(MARGIN.left, y(p), across(), 1);
      Object.assign(context, { fillStyle: muted, textAlign: "right" });
      context.fillText(p === 0.5 ? "50%" : "100%", MARGIN.left - 4, y(p));
    }
    let last = -Infinity;
    for (const [time, label] of curve.ticks(Math.floor(across() / TICK_PIXELS))) {
      // Rounds differ in length.
      if (x(time) - last < context.measureText(label).width + 6) {
        continue;
      }
      last = x(time);
      Object.assign(context, { fillStyle: line }).fillRect(x(time), y(1), 1, y(0) - y(1));
      Object.assign(context, { fillStyle: muted, textAlign: "center" });
      context.fillText(label, Math.min(x(time), holder.clientWidth - 20), height - 8);
    }
  }

  function drawHalf(context, team, edge) {
    const line = new Path2D();
    curve.points.forEach(({ t, p }, i) => {
      line.lineTo(x(t), y(p));
      line.lineTo(x(curve.times[i + 1] ?? curve.to), y(p));
    });
    const area = new Path2D(line);
    area.lineTo(x(curve.to), y(0.5));
    area.lineTo(x(curve.times[0]), y(0.5));
    const colour = resolve(teamColour(team));
    context.save();
    context.beginPath();
    context.rect(0, edge ? 0 : y(0.5), holder.clientWidth, edge ? y(0.5) : height);
    context.clip();
    Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: 2, lineJoin: "round" });
    context.stroke(line);
    Object.assign(context, { globalAlpha: 0.2 }).fill(area);
    const name = [teamName(team).slice(0, 32), MARGIN.left + 6, y(edge) + (edge ? 11 : -10)];
    Object.assign(context, {
      globalAlpha: 1,
      font: `600 ${FONT}`,
      textAlign: "left",
      strokeStyle: resolve("var(--card)"),
      lineWidth: 3,
    });
    context.strokeText(...name);
    context.fillText(...name);
    context.restore();
  }

  /** A pin that would cover another moves towards the middle. */
  function placePins() {
    const placed = [];
    const pin = ({ t, end, label, text }) => {
      // A short moment is pinned where it left the chance, and a long stretch where it began.
      const time = x(end) - x(t) < PIN_PIXELS ? end : t;
      const at = [Math.max(MARGIN.left + PIN_PIXELS / 2, x(time)), y(pointAt(time).p)];
      const towardsMiddle = at[1] < y(0.5) ? PIN_PIXELS : -PIN_PIXELS;
      while (placed.some(([left, top]) => Math.hypot(left - at[0], top - at[1]) < PIN_PIXELS - 1)) {
        at[1] += towardsMiddle;
      }
      placed.push(at);
      const place = { "--x": `${at[0]}px`, "--y": `${at[1]}px` };
      return button(label, () => onPick(t), { class: "pin", title: text, tabindex: -1, ...place });
    };
    fill(pins, curve.pins.map(pin));
  }

  onRelayout(holder, draw);
  return {
    element: el("figure", {}, el("figcaption.chance-head", {}, el("h2", {}, title), readout), holder),
    show(next) {
      curve = { pins: [], ...next, times: next.points.map((point) => point.t) };
      draw();
    },
  };
}
