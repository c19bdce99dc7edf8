import { el } from "common/dom.js";
import { cellText, counted, heading, number } from "common/format.js";
import { nameLink } from "common/links.js";
import { records } from "common/table.js";
import { outcomeMark } from "site/labels.js";

const RESULTS = ["matches", "matches_won", "matches_drawn", "matches_lost", "win_rate"];
const MOST_FIGURES = 4;
const LATEST = 10;

const figuresOf = (totals) => totals.columns.filter((column) => !RESULTS.includes(column.key));

/** The top of the page: who it is, how they stand, and how the latest matches went. */
export function overview(page) {
  const { data } = page;
  const matches = records(data.matches);
  const days = [data.first, matches[0].started_at].filter(Boolean).map((at) => at.slice(0, 10));
  const team = data.kind === "players" && page.pageOf("teams", matches[0].team);
  const facts = [
    team && team.text !== data.name && nameLink(team.text, team),
    [...new Set(days)].join(" to "),
  ].filter(Boolean);
  return el(
    "header.glance",
    {},
    el(
      "div.headline",
      {},
      el(
        "div",
        {},
        el("p.eyebrow", {}, `${data.label} · ${data.game}`),
        el("h1", {}, data.name),
        el(
          "p.facts",
          {},
          el(
            "span",
            {},
            facts.map((fact, i) => [i > 0 && " · ", fact]),
          ),
          data.inferred && el("span.badge", {}, "Inferred from its players"),
        ),
      ),
      latestResults(page, matches),
    ),
    el("dl.tiles", {}, tiles(data)),
  );
}

function latestResults({ pageOf }, matches) {
  const marks = matches
    .slice(0, LATEST)
    .reverse()
    .map(({ outcome, report }) => {
      const { text, href } = pageOf("matches", report);
      return outcomeMark(outcome, { href, title: text });
    });
  return (
    matches.some((match) => match.outcome) &&
    el("div.latest", {}, el("span.aside", {}, "Latest results, the newest last"), el("div", {}, marks))
  );
}

function tiles({ totals, rating }) {
  const [total] = records(totals);
  const { matches, matches_won: won, matches_drawn: drawn, matches_lost: lost, win_rate: rate } = total;
  const perMatch = (column) =>
    column.total === "sum" && matches > 1 && `${cellText(column, total[column.key] / matches)} a match`;
  return [
    tile(
      "Matches",
      number(matches),
      won != null &&
        [`${number(won)} won`, drawn > 0 && `${number(drawn)} drawn`, `${number(lost)} lost`]
          .filter(Boolean)
          .join(", "),
    ),
    rate != null &&
      tile(
        "Win rate",
        cellText({ type: "share" }, rate),
        `of ${counted(won + (drawn ?? 0) + lost, "result", "results")}`,
      ),
    rating &&
      tile("Rating", number(rating[0]), `± ${number(2 * rating[1])}`, "By Glicko-2, with its 95% range."),
    figuresOf(totals)
      .filter((column) => column.primary && total[column.key] !== 0)
      .slice(0, MOST_FIGURES)
      .map((column) =>
        tile(heading(column), cellText(column, total[column.key]), perMatch(column), column.definition),
      ),
  ];
}

function tile(label, value, note, title) {
  return el(
    "div",
    { title },
    el("dt", {}, label),
    el("dd", {}, el("b", {}, value), el("span.aside", {}, note)),
  );
}

/** The highest of each main figure in one match; nothing where there was only the one. */
export function recordCards({ data, pageOf }) {
  const link = (kind, id) => id != null && nameLink(pageOf(kind, id).text, pageOf(kind, id));
  const occasion = (report, map, started) =>
    started
      ? [map, started.slice(0, 10).replaceAll("-", "\u2011")].filter(Boolean).join(", ")
      : pageOf("matches", report).text;
  const cards = data.highs.map(({ column, value, report, map, started, player }) =>
    tile(
      heading(column),
      cellText(column, value),
      [
        player != null && [link("players", player), el("br")],
        nameLink(occasion(report, map, started), pageOf("matches", report)),
      ],
      column.definition,
    ),
  );
  return (
    cards.length > 0 &&
    (data.logged > 1 || data.highs.some((high) => high.player != null)) &&
    el("div", {}, el("p.aside", {}, "The most in one match."), el("dl.tiles.records", {}, cards))
  );
}

export function totalsList({ data: { totals } }) {
  const [total] = records(totals);
  const items = figuresOf(totals).map((column) =>
    el(
      "div",
      { title: column.definition },
      el("dt", {}, heading(column)),
      el("dd", {}, cellText(column, total[column.key])),
    ),
  );
  return items.length > 0 && el("dl.totals", {}, items);
}
