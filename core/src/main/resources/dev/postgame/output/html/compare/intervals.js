import { choice, el, fill, paged } from "common/dom.js";
import { section } from "common/frame.js";

const PAGE_SIZE = 15;
const VERDICTS = { up: "▲ up", down: "▼ down", unclear: "unclear" };

/** Figures have all kinds of unit, so each is drawn as a share of its larger value. */
function plot({ a, b, interval }) {
  const largest = Math.max(Math.abs(a), Math.abs(b));
  const across = (difference) => (1 + Math.max(-1, Math.min(1, difference / largest))) / 2;
  return el(
    "div.interval",
    { "aria-hidden": "true" },
    interval && el("span.range", { "--from": across(interval[0]), "--to": across(interval[1]) }),
    el("span.point", { "--at": across(b - a) }),
  );
}

function row(change) {
  const cell = (name, ...content) => el(`div.${name}`, { role: "cell" }, content);
  return el(
    "div.change",
    { role: "row", "data-verdict": change.verdict },
    el(
      "div.subject",
      { role: "rowheader", title: `${change.table}: ${change.definition}` },
      change.row != null && [el("b", {}, change.row), " "],
      change.metric,
    ),
    cell("values", `${change.text.a} → ${change.text.b}`),
    cell("drawn", plot(change)),
    cell("difference", change.text.difference, el("span.aside", {}, change.text.interval)),
    cell("verdict", VERDICTS[change.verdict]),
  );
}

function headings() {
  const heading = (name, ...content) => el(`div.${name}`, { role: "columnheader" }, content);
  return el(
    "div.change.headings",
    { role: "row" },
    heading("subject", "Figure, the clearest first"),
    heading("values", "Before → after"),
    heading(
      "drawn",
      ["−100%", "no change", "+100%"].map((tick) => el("span", {}, tick)),
    ),
    heading("difference", "Change, 95% interval"),
    heading("verdict", "Verdict"),
  );
}

/** Every figure with its interval, to be narrowed by table or by a search. */
export function intervalsSection({ changes }) {
  const rows = el("div", { role: "table", "aria-label": "Figures" });
  const more = el("div");
  let table = "";
  const search = el("input", {
    type: "search",
    placeholder: "Search figures",
    "aria-label": "Search figures",
    oninput: show,
  });
  function show() {
    const terms = search.value.toLowerCase().split(/\s+/);
    const chosen = changes.filter((change) => {
      const text = `${change.row ?? ""} ${change.metric} ${change.verdict}`.toLowerCase();
      return (!table || change.table === table) && terms.every((term) => text.includes(term));
    });
    fill(
      more,
      paged(chosen, PAGE_SIZE, (shown) => fill(rows, headings(), shown.map(row))),
      chosen.length === 0 && el("p.aside", {}, "No figure fits."),
    );
  }
  show();
  const titles = [...new Set(changes.map((change) => change.table))].sort();
  const tables = choice("Table", [["", "All"], ...titles.map((title) => [title, title])], (title) => {
    table = title;
    show();
  });
  const note = el("p.aside", {}, "Each change is drawn as a share of the larger of its two values.");
  return section(
    "figures",
    "Figures",
    changes.length > 0 && el("div.changes", {}, rows, more, note),
    tables,
    search,
  );
}
