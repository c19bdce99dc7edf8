import { el } from "common/dom.js";
import { counted, number } from "common/format.js";
import { section, showPage } from "common/frame.js";
import { pageFinder } from "common/links.js";
import { openPage } from "common/page.js";
import { problemList } from "common/problems.js";
import { gameSections } from "index/game.js";
import { pageSearch } from "index/search.js";
import { cellLabel, matchLink } from "site/labels.js";
import { tableSection } from "site/tables.js";

const LINKED = ["standings", "series", "matches", "players", "maps", "problems"];

function cellsOf(table, key) {
  const at = table.columns.findIndex((column) => column.key === key);
  return table.rows.map((row) => row[at]);
}

function matchesSection({ matches, lineUps }, games) {
  const table = {
    ...matches,
    columns: [...matches.columns, { key: "lineUp" }],
    rows: latestFirst(
      matches,
      matches.rows.map((row, i) => [...row, lineUps[i]]),
    ),
  };
  return tableSection(null, "matches", table, {
    pageSize: 15,
    always: true,
    barred: () => false,
    hidden: games.size > 1 ? ["lineUp"] : ["lineUp", "game"],
    label: (column, value, row) =>
      column.key === "game"
        ? { text: games.get(value).title }
        : column.key === "lineUp"
          ? { text: "" }
          : cellLabel(games.get(row.game).finder, table, column, value, row),
    words({ game, lineUp: [teams, players] }) {
      const { pages } = games.get(game).links;
      return [teams.map((i) => pages.teams?.[i]?.[1]), players.map((i) => pages.players[i][1])];
    },
  });
}

/** Each game's matches come in that order already. */
function latestFirst(table, rows) {
  const at = table.columns.findIndex((column) => column.key === "started_at");
  const several = new Set(cellsOf(table, "game")).size > 1;
  return several
    ? rows.sort((a, b) => ((a[at] ?? "") < (b[at] ?? "")) - ((a[at] ?? "") > (b[at] ?? "")))
    : rows;
}

function header(data, games) {
  const days = cellsOf(data.matches, "started_at")
    .filter(Boolean)
    .map((at) => at.slice(0, 10))
    .sort();
  const span = [...new Set([days[0], days.at(-1)])].join(" to ");
  const sizes = [
    ["teams", "team"],
    ["players", "player"],
    ["maps", "map"],
  ].flatMap(([kind, one]) => {
    const count = games.reduce((sum, game) => sum + (game.links.pages[kind]?.length ?? 0), 0);
    return count > 0 ? [counted(count, one, kind)] : [];
  });
  return el(
    "header.glance",
    {},
    el(
      "div.headline",
      {},
      el(
        "div",
        {},
        el("p.eyebrow", {}, games.map((game) => game.title).join(" · ")),
        el("h1", {}, counted(data.lineUps.length, "match", "matches")),
        el("p.facts", {}, [...sizes, span].filter(Boolean).join(" · ")),
      ),
      pageSearch(games),
    ),
  );
}

function problemsSection({ problems }, { pageOf }) {
  const count = Object.values(problems.counts).reduce((sum, each) => sum + each, 0);
  const inMatch = ({ report }) => report != null && [matchLink(pageOf("matches", report)), " "];
  return section(
    "problems",
    "Problems",
    problemList(problems, inMatch),
    el("span.aside", {}, `${number(count)} in all`),
  );
}

/** A report cannot know which team a line-up is, so it links here, as `#team=0&of=FOLDER`. */
function passOnToTeam(data, games) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const at = cellsOf(data.matches, "report").indexOf(asked.get("of"));
  const teams = games.get(cellsOf(data.matches, "game")[at])?.links.pages.teams;
  const page = teams?.[data.lineUps[at][0][asked.get("team")]];
  if (page) {
    location.replace(page[2]);
  }
}

/** An id that two matches share leads to neither. */
function byUniqueId(pages) {
  const byId = new Map();
  for (const [, id, href] of pages) {
    byId.set(id, byId.has(id) ? null : { text: id, href });
  }
  return byId;
}

/** Shows the index of a site in an element, and returns a function that takes it away again. */
export function mount(root, data) {
  const page = openPage(root, data);
  const finder = pageFinder(data.links);
  const all = data.games.map((game) => ({ ...game, finder: pageFinder(game.links, finder) }));
  const games = new Map(all.map((game) => [game.id, game]));
  if (root === document.body && location.hash.includes("of=")) {
    passOnToTeam(data, games);
  }
  const matchesById = byUniqueId(data.links.pages.matches);
  const matches = matchesSection(data, games);
  const own = all.map((game) => gameSections(game, all.length > 1 ? `${game.id}-` : "", matchesById));
  const heading = ({ id, title }) => el("h2.game", { "data-part": `game-${id}`, "aria-label": title }, title);
  const body =
    all.length === 1
      ? [...own[0].results, matches, ...own[0].figures]
      : [matches, ...all.flatMap((game, i) => [heading(game), ...own[i].results, ...own[i].figures])];
  showPage(
    page,
    header(data, all),
    [...body, problemsSection(data, finder)],
    (id) => LINKED.includes(id) || id.startsWith("game-") || id.startsWith("total-"),
  );
  return page.unmount;
}
