import { choice, el, fill, swatch } from "common/dom.js";
import { counted } from "common/format.js";
import { section } from "common/frame.js";
import { colourRamp } from "common/heat-view.js";
import { drawMarkings, stage } from "common/stage.js";

/** One of a map's three pictures. `show` sets its kind. */
function pane(page, map, name, label) {
  const overlay = Object.assign(new Image(), { onload: () => redraw() });
  const caption = el("figcaption");
  const { element, view, redraw } = stage(page, map, `${map.map}, ${name}`, (context) => {
    if (overlay.complete) {
      context.imageSmoothingQuality = "high";
      context.drawImage(overlay, 0, 0, view.width, view.height);
    }
    drawMarkings(context, view, map.arena, "#fff9");
  });
  return {
    element: el("figure", { "data-view": name }, element, caption),
    show(kind) {
      const [title, remark] = label(kind);
      view.kind = kind.kind;
      overlay.src = kind.overlays[name];
      fill(caption, el("b", {}, title), el("span.aside", {}, remark));
    },
  };
}

function mapView(page, map) {
  const group = (number) => (kind) => [
    page.data.groups[number],
    counted(kind.matches[number], "match", "matches"),
  ];
  const panes = [
    pane(page, map, "before", group(0)),
    pane(page, map, "after", group(1)),
    pane(page, map, "difference", (kind) => [
      "Difference",
      kind.changed ? "clear where bright" : "none is clear",
    ]),
  ];
  const show = (kind) => {
    for (const each of panes) {
      each.show(kind);
    }
  };
  const kinds = map.kinds.toSorted((one, other) => other.changed - one.changed);
  show(kinds[0]);
  return el(
    "div.map-change",
    {},
    el(
      "header.section-head",
      {},
      el("h3", {}, map.map),
      choice(
        "Kind",
        kinds.map((kind, i) => [i, kind.title]),
        (i) => show(kinds[i]),
      ),
    ),
    el(
      "div.panes",
      {},
      panes.map((each) => each.element),
    ),
  );
}

/** Each map before, after and as a difference; those with a clear difference first. */
export function mapsSection(page) {
  const changed = (map) => map.kinds.some((kind) => kind.changed);
  const maps = page.data.maps.toSorted((one, other) => changed(other) - changed(one));
  return section(
    "maps",
    "Maps",
    maps.length > 0 &&
      el(
        "div",
        {},
        el(
          "p.aside",
          {},
          "Each place's share of the whole, on one scale for both groups. Differences that may be chance are faint.",
        ),
        maps.map((map) => mapView(page, map)),
      ),
    colourRamp(page.data.colours),
    el("p.legend", {}, el("span", {}, swatch("#3fa9ff"), "less"), el("span", {}, swatch("#ff9a2e"), "more")),
  );
}
