import { el } from "common/dom.js";

const MOST_HEIGHT = 640;

/** A canvas that shows an arena from above, in its proportions. `draw` gets its context and a map of positions to pixels. */
export function stage({ onRelayout }, { arena, ground }, label, draw, attributes = {}) {
  const canvas = el("canvas", { role: "img", "aria-label": label, ...attributes });
  const element = el("div.stage", {}, canvas);
  const pictures = (ground?.pictures ?? []).map((src) =>
    Object.assign(new Image(), { src, onload: () => redraw() }),
  );
  const view = {
    /** The kind of heatmap whose floor is drawn beneath; empty for the whole map. */
    kind: "",
    width: 0,
    height: 0,
    hasPicture: pictures.length > 0,
    point(x, y) {
      const down = (y - arena.minY) / arena.height;
      return [((x - arena.minX) / arena.width) * view.width, (arena.yUp ? 1 - down : down) * view.height];
    },
  };
  function resize() {
    const scale = Math.min(
      element.clientWidth / arena.width,
      Math.min(MOST_HEIGHT, innerHeight * 0.72) / arena.height,
    );
    view.width = Math.max(1, Math.floor(arena.width * scale));
    view.height = Math.max(1, Math.floor(arena.height * scale));
    Object.assign(canvas, { width: view.width * devicePixelRatio, height: view.height * devicePixelRatio });
    Object.assign(canvas.style, { width: `${view.width}px`, height: `${view.height}px` });
    redraw();
  }
  function redraw() {
    const context = canvas.getContext("2d");
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, view.width, view.height);
    const picture = pictures[ground?.byKind[view.kind]];
    if (picture?.complete) {
      context.drawImage(picture, 0, 0, view.width, view.height);
    }
    if (view.width > 0) {
      draw(context, view);
    }
  }
  onRelayout(element, resize);
  return { element, view, redraw };
}

export function drawLine(context, points, colour, width) {
  context.beginPath();
  for (const [x, y] of points) {
    context.lineTo(x, y);
  }
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round", lineCap: "round" });
  context.stroke();
}

export function drawMarkings(context, view, arena, colour) {
  for (const marking of arena.markings) {
    drawLine(
      context,
      marking.map(([x, y]) => view.point(x, y)),
      colour,
      1.5,
    );
  }
}
