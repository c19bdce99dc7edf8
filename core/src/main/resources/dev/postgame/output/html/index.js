import { data } from "./data.js";
import { el } from "./dom.js";
import { counted, instant } from "./format.js";
import { section, showPage } from "./frame.js";
import { heatView } from "./heat-view.js";
import { problemList } from "./problems.js";
import { tableView } from "./table.js";
import { trendColumn } from "./trends.js";

function search(view, label) {
  const box = el("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    oninput() {
      const terms = box.value.toLowerCase().split(/\s+/);
      view.filter((row) => {
        const text = Object.values(row).join(" ").toLowerCase();
        return terms.every((term) => text.includes(term));
      });
    },
  });
  return box;
}

function matchesSection() {
  const table = {
    ...data.matches,
    columns: [...data.matches.columns, { key: "link" }],
    rows: data.matches.rows.map((row, i) => [...row, data.links[i]]),
  };
  const view = tableView(table, {
    pageSize: 25,
    hidden: data.games.length > 1 ? ["link"] : ["link", "game"],
    label(column, value, row) {
      if (column.key === "id") {
        return { text: value || "(no name)", href: row.link.split("/").map(encodeURIComponent).join("/") };
      }
      return column.key === "started_at" ? { text: instant(value) } : null;
    },
  });
  return section("matches", "Matches", view.element, search(view, "Search matches"), view.toggle);
}

function gameSections(game, number) {
  const title = (text) => (data.games.length > 1 ? `${game.title}: ${text}` : text);
  const tables = game.tables
    .filter((table) => table.rows.length > 0)
    .map((table, i) => {
      const { chooser, extra } = trendColumn(table, game.trends, () => view.render());
      const view = tableView(table, { pageSize: 20, extra });
      return section(
        `game-${number}-${i}`,
        title(table.title),
        view.element,
        table.rows.length > 20 && search(view, "Search rows"),
        chooser,
        view.toggle,
      );
    });
  return [
    ...tables,
    section(
      `game-${number}-maps`,
      title("Maps"),
      game.maps.length > 0 && el("div.maps", {}, game.maps.map(mapView)),
    ),
  ];
}

function mapView({ map, matches, arena, heatmaps }) {
  const view = heatView(heatmaps, arena, () => ({
    keep: () => true,
    text: ` in ${counted(matches, "match", "matches")}`,
  }));
  return el("div", {}, el("header.section-head", {}, el("h3", {}, map), view.kinds), view.element);
}

showPage(
  el(
    "header.glance",
    {},
    el("h1", {}, counted(data.links.length, "match", "matches")),
    el("p.facts", {}, data.games.map((game) => game.title).join(" · ")),
  ),
  [
    matchesSection(),
    ...data.games.map(gameSections),
    section("problems", "Problems", problemList(data.problems)),
  ],
  (id) => data.games.length === 1 || !id.startsWith("game-") || id.endsWith("-0"),
);
