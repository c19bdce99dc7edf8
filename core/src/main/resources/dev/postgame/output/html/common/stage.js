import { el } from "common/dom.js";

const MOST_HEIGHT = 640;

/**
 * A canvas that shows an arena from above, in its proportions, or the part of it that `ground.crop` gives as shares.
 * `draw` gets its context and a map of positions to pixels, in both of which the whole arena begins at 0.
 */
export function stage({ onRelayout }, { arena, ground }, label, draw, attributes = {}) {
  const canvas = el("canvas", { role: "img", "aria-label": label, ...attributes });
  const element = el("div.stage", {}, canvas);
  const pictures = (ground?.pictures ?? []).map((src) =>
    Object.assign(new Image(), { src, onload: () => redraw() }),
  );
  const [left, top, right, bottom] = ground?.crop ?? [0, 0, 1, 1];
  const view = {
    /** The kind of heatmap whose floor is drawn beneath; empty for the whole map. */
    kind: "",
    width: 0,
    height: 0,
    /** The edges of what is shown. */
    shown: {},
    hasPicture: pictures.length > 0,
    point(x, y) {
      const down = (y - arena.minY) / arena.height;
      return [((x - arena.minX) / arena.width) * view.width, (arena.yUp ? 1 - down : down) * view.height];
    },
  };
  function resize() {
    const scale = Math.min(
      element.clientWidth / (arena.width * (right - left)),
      Math.min(MOST_HEIGHT, innerHeight * 0.72) / (arena.height * (bottom - top)),
    );
    view.width = Math.max(1, Math.floor(arena.width * scale));
    view.height = Math.max(1, Math.floor(arena.height * scale));
    view.shown = {
      left: left * view.width,
      top: top * view.height,
      right: right * view.width,
      bottom: bottom * view.height,
    };
    const [width, height] = [(right - left) * view.width, (bottom - top) * view.height].map(Math.ceil);
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    redraw();
  }
  function redraw() {
    const context = canvas.getContext("2d");
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, view.width + 1, view.height + 1);
    context.translate(-left * view.width, -top * view.height);
    const picture = pictures[ground?.byKind[view.kind] ?? 0];
    if (picture?.naturalWidth > 0) {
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
