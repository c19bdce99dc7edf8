import { choice, el, fill } from "common/dom.js";
import { counted } from "common/format.js";
import { section } from "common/frame.js";
import { heatView } from "common/heat-view.js";

/** The subject's heatmaps across matches, one map at a time. */
export function heatSection(page) {
  const { heat } = page.data;
  if (heat.length === 0) {
    return null;
  }
  const holder = el("div");
  const tools = el("div.tools");
  const views = [];
  function show(index) {
    views[index] ??= mapView(page, heat[index]);
    fill(holder, views[index].element);
    fill(tools, views[index].tools);
  }
  show(0);
  const maps = heat.map(({ map }, i) => [i, map]);
  return section(
    "heatmaps",
    "Heatmaps",
    holder,
    page.data.kind !== "maps" && choice("Map", maps, show),
    tools,
  );
}

function mapView(page, totals) {
  const picture = el("a", {}, "PNG");
  const view = heatView(page, totals, ({ kind }) => {
    picture.hidden = !Object.hasOwn(totals.pictures, kind);
    picture.href = totals.pictures[kind] ?? "";
    return { keep: () => true, text: ` in ${counted(totals.matches, "match", "matches")}` };
  });
  return { element: view.element, tools: [view.kinds, picture] };
}
