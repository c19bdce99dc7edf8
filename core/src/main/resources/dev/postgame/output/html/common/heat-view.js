import { choice, el } from "common/dom.js";
import { number } from "common/format.js";
import { blur, intensities, sumLayers } from "common/heat.js";
import { labelWriter, writePlaces } from "common/map-labels.js";
import { drawMarkings, stage } from "common/stage.js";

const css = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

/**
 * Heatmaps of one arena, with a legend. `select(heatmap)` returns the test for layers and a caption. The kind is set
 * by the drop-down `kinds`, or by `showKind`.
 */
export function heatView(page, map, select) {
  const { heatmaps, arena } = map;
  const { data } = page;
  let heatmap = heatmaps[0];
  const caption = el("output.heat-total");
  const {
    element,
    view: shown,
    redraw,
  } = stage(page, map, "Heatmap", (context, view) => {
    const { keep, text } = select(heatmap);
    const grid = sumLayers(heatmap, keep);
    const sigma =
      (heatmap.kind.startsWith("presence") ? data.blur.presence : data.blur.others) *
      Math.max(heatmap.columns, heatmap.rows);
    const levels = intensities(grid, blur(grid, heatmap.columns, sigma, sigma));
    context.imageSmoothingQuality = "high";
    context.drawImage(picture(levels, heatmap, data.colours, view.hasPicture), 0, 0, view.width, view.height);
    drawMarkings(context, view, arena, "#fff9");
    writePlaces(labelWriter(context, view.shown), view, map.annotations?.places ?? [], "#fff", "#000b");
    caption.textContent = `${heatmap.title}: ${number(Math.round(grid.reduce((sum, weight) => sum + weight, 0)))} ${heatmap.unit}${text}`;
  });
  element.style.setProperty("--ground", css(data.colours[0]));
  function showKind(kind) {
    heatmap = heatmaps.find((each) => each.kind === kind) ?? heatmaps[0];
    shown.kind = heatmap.kind;
    redraw();
  }
  const kinds = choice(
    "Kind",
    heatmaps.map((each, i) => [i, each.title]),
    (i) => showKind(heatmaps[i].kind),
  );
  const legend = colourRamp(data.colours);
  return {
    redraw,
    kinds,
    showKind,
    element: el("figure", {}, element, el("div.under", {}, caption, legend)),
  };
}

/** The legend of a heatmap. */
export function colourRamp(colours) {
  const ramp = `linear-gradient(to right, ${colours
    .filter((_colour, level) => level % 15 === 0)
    .map(css)
    .join()})`;
  return el(
    "p.legend",
    {},
    "none",
    el("span.ramp", { "--ramp": ramp, role: "img", "aria-label": "Colour scale" }),
    "most",
  );
}

function picture(levels, { columns, rows }, colours, transparent) {
  const pixels = new ImageData(columns, rows);
  levels.forEach((intensity, cell) => {
    const level = Math.min(255, Math.round(intensity * 255));
    const rgb = colours[level];
    pixels.data.set(
      [rgb >> 16, (rgb >> 8) & 255, rgb & 255, transparent ? Math.min(217, level * 2.2) : 255],
      cell * 4,
    );
  });
  const canvas = el("canvas", { width: columns, height: rows });
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas;
}
