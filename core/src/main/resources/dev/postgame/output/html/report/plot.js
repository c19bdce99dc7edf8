import { clock } from "common/format.js";

const SECONDS = [
  1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600, 43200, 86400, 604800, 2592000,
];

export const FONT = "12px system-ui, sans-serif";

/** The room for names or numbers, the same on every plot so that their times line up. */
export const gutter = () => (innerWidth < 640 ? 88 : 124);

function axis({ resolve }, options) {
  const line = { stroke: () => resolve("var(--line)"), width: 1 };
  return {
    font: FONT,
    stroke: () => resolve("var(--muted)"),
    grid: line,
    ticks: { show: false },
    ...options,
  };
}

/**
 * Keeps a uPlot in the element, sharing its cursor, zoom and playhead with the others. `build` returns its
 * options and data. Returns a function that builds it anew.
 */
export function timePlot(page, element, build) {
  const { state, onChange, onRelayout, signal } = page;
  let plot = null;
  const playhead = Object.assign(document.createElement("div"), { className: "playhead" });
  const placePlayhead = () => {
    const [from, to] = state.range;
    playhead.style.left = `${((state.time - from) / (to - from)) * 100}%`;
    playhead.hidden = state.time <= from || state.time > to;
  };
  function rebuild() {
    plot?.destroy();
    const { options, values } = build();
    plot = new uPlot(shared(page, options, element.clientWidth), values, element);
    plot.over.append(playhead);
    seekOnClick(page, plot);
    zoomOnPinch(page, plot.over);
    placePlayhead();
  }
  onRelayout(element, rebuild);
  signal.addEventListener("abort", () => plot?.destroy());
  onChange("time", placePlayhead);
  onChange("range", ([min, max]) => {
    plot?.setScale("x", { min, max });
    placePlayhead();
  });
  return rebuild;
}

function shared(page, options, width) {
  const { state, setRange, cursorGroup } = page;
  const time = axis(page, {
    size: 26,
    space: 70,
    incrs: SECONDS.map((seconds) => seconds * 1000),
    values: (_plot, ticks) => ticks.map(clock),
  });
  return {
    ...options,
    width: Math.max(width, 200),
    padding: [8, 16, 0, 0],
    scales: { x: { time: false, range: () => state.range }, ...options.scales },
    axes: [time, axis(page, { size: gutter(), ...options.valueAxis })],
    cursor: {
      y: false,
      sync: { key: cursorGroup, filters: { pub: (type) => type === "mousemove" || type === "mouseleave" } },
      drag: { setScale: false, dist: 4 },
      bind: { dblclick: () => () => setRange(0, Infinity) },
      ...options.cursor,
    },
    hooks: { ...options.hooks, setSelect: [(plot) => zoomToSelection(page, plot)] },
  };
}

function zoomToSelection({ setRange }, plot) {
  const { left, width } = plot.select;
  if (width > 0) {
    plot.setSelect({ width: 0, height: 0 }, false);
    setRange(plot.posToVal(left, "x"), plot.posToVal(left + width, "x"));
  }
}

function seekOnClick({ setTime }, plot) {
  let downAt = 0;
  plot.over.addEventListener("mousedown", (event) => {
    downAt = event.clientX;
  });
  plot.over.addEventListener("click", (event) => {
    if (Math.abs(event.clientX - downAt) < 4) {
      setTime(plot.posToVal(event.clientX - plot.over.getBoundingClientRect().left, "x"));
    }
  });
}

/** Fingers keep the times that they came down on: one moves the range, and two zoom it. */
function zoomOnPinch({ state, setRange }, area) {
  const fingers = new Map();
  const shareAt = ({ clientX }) => (clientX - area.getBoundingClientRect().left) / area.clientWidth;
  const length = () => state.range[1] - state.range[0];
  const timeAt = (share) => state.range[0] + share * length();
  const hold = (time, share, wanted) => setRange(time - share * wanted, time + (1 - share) * wanted);

  area.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") {
      fingers.set(event.pointerId, { share: shareAt(event) });
      regrip();
    }
  });
  area.addEventListener("pointermove", (event) => {
    if (fingers.has(event.pointerId)) {
      fingers.get(event.pointerId).share = shareAt(event);
      const [one, other] = fingers.values();
      const zoomed = other ? Math.abs((other.time - one.time) / (other.share - one.share)) : length();
      hold(one.time, one.share, Number.isFinite(zoomed) ? zoomed : length());
    }
  });
  for (const type of ["pointerup", "pointercancel"]) {
    area.addEventListener(type, (event) => fingers.delete(event.pointerId) && regrip());
  }
  function regrip() {
    for (const finger of fingers.values()) {
      finger.time = timeAt(finger.share);
    }
  }
  // A pinch on a touchpad comes as the wheel with Ctrl.
  area.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) {
        event.preventDefault();
        const factor = Math.exp(Math.max(-0.5, Math.min(0.5, event.deltaY / 100)));
        hold(timeAt(shareAt(event)), shareAt(event), length() * factor);
      }
    },
    { passive: false },
  );
}
