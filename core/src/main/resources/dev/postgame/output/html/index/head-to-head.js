import { el } from "common/dom.js";
import { nameLink } from "common/links.js";
import { records } from "common/table.js";

/** Each team's results against each other, in the order of the table; nothing for fewer than three teams. */
export function crossTable({ standings, headToHead }, { pageOf }) {
  const results = new Map(
    (headToHead ? records(headToHead) : []).map((row) => [JSON.stringify([row.team, row.opponent]), row]),
  );
  const teams = records(standings).filter((team) => team.rank != null);
  const cell = (team, other) => {
    const row = results.get(JSON.stringify([team.id, other.id]));
    if (!row) {
      return el(team === other ? "td.self" : "td");
    }
    const { matches_won: won, matches_drawn: drawn, matches_lost: lost } = row;
    return el(
      `td.${won > lost ? "won" : won < lost ? "lost" : "drawn"}`,
      { title: `${team.name} against ${other.name}: ${won} won, ${drawn} drawn, ${lost} lost` },
      (drawn > 0 ? [won, drawn, lost] : [won, lost]).join("–"),
    );
  };
  const head = el(
    "tr",
    {},
    el("th"),
    teams.map((team, i) => el("th", { scope: "col", title: team.name }, i + 1)),
  );
  const rows = teams.map((team, i) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("span.place", {}, i + 1), nameLink(team.name, pageOf("teams", team.id))),
      teams.map((other) => cell(team, other)),
    ),
  );
  return (
    results.size > 0 &&
    teams.length > 2 &&
    el(
      "div",
      {},
      el("p.aside", {}, "Matches won and lost by the team of the row, with any draws between."),
      el(
        "div.scroll",
        { tabindex: 0, role: "region", "aria-label": "Head to head" },
        el("table.cross", {}, el("thead", {}, head), el("tbody", {}, rows)),
      ),
    )
  );
}
