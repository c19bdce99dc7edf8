import { el, fill, paged } from "common/dom.js";
import { counted } from "common/format.js";
import { section } from "common/frame.js";
import { crossTable } from "index/head-to-head.js";
import { trendColumn } from "index/trends.js";
import { cellLabel } from "site/labels.js";
import { tableSection } from "site/tables.js";

const MAPS_AT_FIRST = 12;

/** Returns one game's sections: `results` come before its matches, and `figures` after. */
export function gameSections(game, prefix, matchesById) {
  const { finder } = game;
  const teamsByName = new Map(
    (game.links.pages.teams ?? []).map(([id, name]) => [name, finder.pageOf("teams", id)]),
  );
  // A game's own tables give teams by name, and the season's give matches by id.
  const byText = (column, value) =>
    column.key.includes("match")
      ? matchesById.get(value)
      : /team|winner/.test(column.key) && teamsByName.get(value);
  const plain = (id, table, options = {}) =>
    tableSection(finder, prefix + id, table, {
      label: (column, value, row) =>
        cellLabel(finder, table, column, value, row) ?? (byText(column, value) || null),
      ...options,
    });
  const withTrend = (id, table, options) => {
    let shown;
    const { chooser, extra } = trendColumn(table, game.trends, () => shown.render());
    const onView = (view) => {
      shown = view;
    };
    return plain(id, table, { extra, tools: chooser, onView, ...options });
  };
  return {
    results: [
      plain("standings", placeFirst(game.standings), {
        title: "Standings",
        pageSize: 16,
        barred: ({ key }) => key === "points",
      }),
      plain("series", game.series, { pageSize: 8 }),
    ],
    figures: [
      withTrend("players", game.players, { barred: ({ key }) => !/^(matches|rating)/.test(key) }),
      section(`${prefix}maps`, "Maps", game.maps.length > 0 && mapCards(game)),
      section(`${prefix}head-to-head`, "Head to head", crossTable(game, finder)),
      game.totals.map((table) =>
        withTrend(
          `total-${table.key}`,
          table,
          table.key === "teams" ? { title: "Team totals", sortKey: "wins" } : {},
        ),
      ),
      game.remarks.map((table) => plain(table.key, table)),
    ].flat(),
  };
}

function placeFirst(table) {
  const rank = table.columns.findIndex((column) => column.key === "rank");
  const moved = (items) => (rank < 0 ? items : [items[rank], ...items.toSpliced(rank, 1)]);
  return { ...table, columns: moved(table.columns), rows: table.rows.map(moved) };
}

function mapCards({ maps, finder }) {
  const cards = el("ul.maps");
  const card = ({ map, matches, thumbnail }) =>
    el(
      "li",
      {},
      el(
        "a",
        { href: finder.pageOf("maps", map).href },
        thumbnail && el("img", { loading: "lazy", src: thumbnail, alt: "" }),
        el("h3", {}, map),
        el("span.aside", {}, counted(matches, "match", "matches")),
      ),
    );
  const mostPlayed = maps.toSorted((a, b) => b.matches - a.matches);
  return el(
    "div",
    {},
    cards,
    paged(mostPlayed, MAPS_AT_FIRST, (some) => fill(cards, some.map(card))),
  );
}
