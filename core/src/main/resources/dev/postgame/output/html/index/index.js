import { el } from "common/dom.js";
import { counted, instant } from "common/format.js";
import { section, showPage } from "common/frame.js";
import { heatView } from "common/heat-view.js";
import { openPage } from "common/page.js";
import { problemList } from "common/problems.js";
import { tableView } from "common/table.js";
import { trendColumn } from "index/trends.js";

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

function matchesSection(data) {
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

function gameSections(page, game, number) {
  const { data } = page;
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
      game.maps.length > 0 &&
        el(
          "div.maps",
          {},
          game.maps.map((map) => mapView(page, map)),
        ),
    ),
  ];
}

function mapView(page, totals) {
  const { map, matches } = totals;
  const view = heatView(page, totals, () => ({
    keep: () => true,
    text: ` in ${counted(matches, "match", "matches")}`,
  }));
  return el("div", {}, el("header.section-head", {}, el("h3", {}, map), view.kinds), view.element);
}

/** Shows the index of some matches in an element, and returns a function that takes it away again. */
export function mount(root, data) {
  const page = openPage(root, data);
  showPage(
    page,
    el(
      "header.glance",
      {},
      el("h1", {}, counted(data.links.length, "match", "matches")),
      el("p.facts", {}, data.games.map((game) => game.title).join(" · ")),
    ),
    [
      matchesSection(data),
      ...data.games.map((game, number) => gameSections(page, game, number)),
      section("problems", "Problems", problemList(data.problems)),
    ],
    (id) => data.games.length === 1 || !id.startsWith("game-") || id.endsWith("-0"),
  );
  return page.unmount;
}
