import { el, swatch } from "common/dom.js";
import { counted } from "common/format.js";
import { section } from "common/frame.js";
import { blur, sumLayers } from "common/heat.js";
import { drawLine, drawMarkings, stage } from "common/stage.js";

const ORANGE = [255, 154, 46];
const BLUE = [63, 169, 255];
const GREY = [130, 140, 165];
const BLUR_SHARE = 0.016;

/** The share of places below the top of the scale, so that no camper sets it. */
const WITHIN_SCALE = 0.99;

const css = (rgb) => `rgb(${rgb.join()})`;

/** Returns a canvas with a pixel for each cell. `paint` gives a cell's colour and its opacity. */
function cells({ columns, rows }, grid, paint) {
  const pixels = new ImageData(columns, rows);
  grid.forEach((value, cell) => {
    const [rgb, opacity] = paint(value);
    pixels.data.set([...rgb, 255 * opacity], cell * 4);
  });
  const canvas = el("canvas", { width: columns, height: rows });
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas;
}

function pane(page, map, title, legend, draw) {
  const { element } = stage(page, map, title, (context, view) => {
    context.fillStyle = view.hasPicture ? "#0e111755" : "#0e1117";
    context.fillRect(0, 0, view.width, view.height);
    draw(context, view);
    drawMarkings(context, view, map.arena, "#fff9");
  });
  return el("figure", {}, element, el("figcaption", {}, el("b", {}, title), el("span.aside", {}, legend)));
}

const stretched = (picture) => (context, view) => context.drawImage(picture, 0, 0, view.width, view.height);

function advantage(page, map, kills, deaths) {
  const sigma = BLUR_SHARE * Math.max(kills.columns, kills.rows);
  const [won, lost] = [kills, deaths].map((each) =>
    blur(
      sumLayers(each, () => true),
      each.columns,
      sigma,
      sigma,
    ),
  );
  const net = won.map((weight, cell) => weight - lost[cell]);
  const sizes = net
    .filter((value) => value !== 0)
    .map(Math.abs)
    .sort();
  const top = sizes[Math.floor(sizes.length * WITHIN_SCALE)] ?? 1;
  const picture = cells(kills, net, (value) => [
    value > 0 ? ORANGE : BLUE,
    0.9 * Math.min(1, Math.abs(value) / top),
  ]);
  const legend = [swatch(css(ORANGE)), "more kills ", swatch(css(BLUE)), "more deaths"];
  return pane(page, map, "Kills minus deaths", legend, stretched(picture));
}

function killLines(page, map) {
  const opacity = Math.min(0.7, 7 / Math.sqrt(map.lines.length));
  const legend = [swatch(css(ORANGE)), "killer ", swatch(css(BLUE)), "victim"];
  return pane(
    page,
    map,
    `The latest ${counted(map.lines.length, "kill", "kills")}`,
    legend,
    (context, view) => {
      context.globalAlpha = opacity;
      for (const line of map.lines) {
        const ends = [view.point(line[0], line[1]), view.point(line[2], line[3])];
        const gradient = context.createLinearGradient(...ends.flat());
        gradient.addColorStop(0, css(ORANGE));
        gradient.addColorStop(1, css(BLUE));
        drawLine(context, ends, gradient, 1);
      }
      context.globalAlpha = 1;
    },
  );
}

function unvisited(page, map, presence) {
  const grid = sumLayers(presence, () => true);
  const picture = cells(presence, grid, (weight) => [GREY, weight > 0 ? 0 : 0.7]);
  return pane(page, map, "Where nobody went", [swatch(css(GREY)), "walls included"], stretched(picture));
}

/** What a map's matches say of its ground: where it favours the killer, along which lines, and what lies unused. */
export function groundSection(page) {
  const map = page.data.kind === "maps" && page.data.heat[0];
  if (!map) {
    return null;
  }
  const [kills, deaths, presence] = ["kills", "deaths", "presence"].map((kind) =>
    map.heatmaps.find((heatmap) => heatmap.kind === kind),
  );
  const panes = [
    kills && kills.columns === deaths?.columns && advantage(page, map, kills, deaths),
    map.lines.length > 0 && killLines(page, map),
    presence && unvisited(page, map, presence),
  ].filter(Boolean);
  return section("ground", "The ground", panes.length > 0 && el("div.maps.ground", {}, panes));
}
