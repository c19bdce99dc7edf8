import { sentence } from "app/screen.js";
import { button, el, fill, paged } from "common/dom.js";
import { counted, number } from "common/format.js";

const FIRST_SHOWN = 8;

const LABELS = {
  failed: "Not read",
  unknown: "Unknown",
  added: "Added",
  known: "Already here",
  no_match: "No match",
  skipped: "Skipped",
};

function headline({ added, replaced, unchanged }) {
  const matches = (count) => counted(count, "match", "matches");
  const parts = [
    [added, "added"],
    [replaced, "updated"],
    [unchanged, "already here"],
  ].filter(([count]) => count > 0);
  return (
    parts.map(([count, what], i) => `${i === 0 ? matches(count) : number(count)} ${what}`).join(", ") ||
    "No match was found"
  );
}

const mappingLink = (upload, text) =>
  el("a", { href: `/mapping?upload=${encodeURIComponent(upload)}` }, text);

function unknown({ table, upload }) {
  if (!table) {
    return "This is not a log of any game that Postgame knows.";
  }
  return [
    "Postgame does not know this game. ",
    upload ? mappingLink(upload, "Teach it to read this file") : "Drop the file here to teach it.",
  ];
}

/** A match that was added is the news, and its flaws come second. */
function folded(file, problems) {
  const rest = file.problem_count > problems.length && el("p", {}, "The match's page lists the rest.");
  return (
    problems.length > 0 && el("details.aside", {}, el("summary", {}, "Remarks on this log"), problems, rest)
  );
}

function account(file) {
  const links = file.matches.map(([id, href], i) => [i > 0 && ", ", el("a", { href }, id)]);
  const problems = file.problems.map(({ line, message }) =>
    el("p", {}, sentence(line ? `Line ${line}: ${message}` : message)),
  );
  const more = file.match_count - file.matches.length;
  return [
    links.length > 0 && el("p", {}, links, more > 0 && ` and ${number(more)} more`),
    file.kind === "unknown" && el("p", {}, unknown(file)),
    file.kind === "no_match" && file.problems.length === 0 && el("p", {}, "No match was found in it."),
    links.length > 0 && file.kind !== "failed" ? folded(file, problems) : problems,
  ];
}

function row(file) {
  const cut = file.name.lastIndexOf("/") + 1;
  return el(
    "li",
    { "data-kind": file.kind },
    el("span.badge", {}, LABELS[file.kind]),
    el("p.file", {}, el("span", {}, file.name.slice(0, cut)), file.name.slice(cut)),
    el("div", {}, account(file)),
  );
}

/** Several tables are likely one game's, and are best mapped together. */
function mapTogether(files) {
  const tables = files.filter((file) => file.table && file.upload);
  const uploads = new Set(tables.map((file) => file.upload.split("/")[0]));
  return (
    tables.length > 1 &&
    uploads.size === 1 &&
    el(
      "p",
      {},
      "Are the unknown files from one game? ",
      mappingLink([...uploads][0], "Teach Postgame to read them together"),
    )
  );
}

/** Returns a card that tells what became of each file. `refused` are those that were never sent. */
export function outcomes(result, close, refused = []) {
  const files = [...refused, ...result.files];
  const count = result.file_count + refused.length;
  const list = el("ul.outcomes");
  return el(
    "section",
    { "data-part": "outcomes", "aria-label": "What was added" },
    el(
      "header.section-head",
      {},
      el(
        "h2",
        { role: "status" },
        headline(result.counts),
        " ",
        el("span.aside", {}, `from ${counted(count, "file", "files")}`),
      ),
      el(
        "div.tools",
        {},
        result.page &&
          el(
            "a.action",
            { href: result.page },
            result.page.includes("index.html") ? "See the matches" : "See the match",
          ),
        button("Close", close),
      ),
    ),
    result.general.map((message) => el("p", {}, sentence(message))),
    mapTogether(files),
    list,
    paged(files, FIRST_SHOWN, (shown) => fill(list, shown.map(row))),
    count > files.length && el("p.aside", {}, `Only the first ${number(files.length)} are listed.`),
  );
}
