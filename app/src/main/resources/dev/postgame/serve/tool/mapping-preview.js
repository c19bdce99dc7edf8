import { sentence } from "app/screen.js";
import { button, choice, el, fill, paged, scroller } from "common/dom.js";
import { clock, counted, exactClock, number } from "common/format.js";
import { section } from "common/frame.js";
import { problemList } from "common/problems.js";
import { tableView } from "common/table.js";

const EVENTS_AT_FIRST = 12;
const SHOWN_ELSEWHERE = new Set(["t", "type", "player", "target", "match", "file", "line"]);

export function linesSection(lines) {
  return section(
    "lines",
    "How the log begins",
    lines?.length > 0 && scroller("First lines", el("pre.code", {}, lines.join("\n"))),
  );
}

/** Returns the sections that tell what a mapping gave. `goTo(line)` shows a line of the mapping. */
export function previewParts(tried, hasLogs, goTo) {
  const { first, problems } = tried;
  const own = problems.listed.filter((problem) => problem.file === tried.file);
  const ofLogs = problems.listed.filter((problem) => problem.file !== tried.file);
  const counts = Object.entries(problems.counts).filter(([code]) =>
    ofLogs.some((problem) => problem.code === code),
  );
  const mistake = ({ line, severity, message }) =>
    el(
      `p.note.${severity}`,
      { role: severity === "error" && "alert" },
      line && [button(`Line ${line}:`, () => goTo(line), { class: "lead" }), " "],
      sentence(message),
    );
  return [
    section("outcome", outcome(tried, hasLogs, own), [
      first && el("p.aside", {}, facts(tried)),
      own.map(mistake),
      problemList({ listed: ofLogs, counts: Object.fromEntries(counts) }),
    ]),
    first && section("scoreboard", "Scoreboard", tableView(first.players, { sortKey: "kills" }).element),
    first && eventsSection(first),
  ];
}

function outcome({ matches }, hasLogs, own) {
  if (own.some((problem) => problem.severity === "error")) {
    return "The mapping has a mistake";
  }
  return !hasLogs
    ? "No mistake was found"
    : matches === 0
      ? "It gives no match"
      : `It gives ${counted(matches, "match", "matches")}`;
}

function facts({ first, matches, megabytes_tried }) {
  const about = [first.id, first.map, first.duration_ms != null && clock(first.duration_ms)]
    .filter(Boolean)
    .join(" · ");
  return [
    megabytes_tried && `Only the log's first ${megabytes_tried} MB were tried. `,
    matches > 1 ? `The first is shown: ${about}` : about,
  ];
}

function eventsSection({ events, types }) {
  const body = el("tbody");
  const footer = el("div.under");
  const row = (event) =>
    el(
      "tr",
      {},
      el("td.number", {}, exactClock(event.t)),
      [event.type, event.player, event.target].map((text) => el("td", {}, text)),
      el(
        "td.unknown",
        {},
        Object.entries(event)
          .filter(([key]) => !SHOWN_ELSEWHERE.has(key))
          .map(([key, value]) => `${key} ${typeof value === "object" ? JSON.stringify(value) : value}`)
          .join(", "),
      ),
    );
  function show(type) {
    const some = events.filter((event) => type === "" || event.type === type);
    fill(
      footer,
      paged(some, EVENTS_AT_FIRST, (shown) => fill(body, shown.map(row))),
    );
  }
  show("");
  const head = el(
    "tr",
    {},
    el("th.number", { scope: "col" }, "Time"),
    ["Type", "Player", "Target", "Other fields"].map((text) => el("th", { scope: "col" }, text)),
  );
  const kinds = Object.entries(types).map(([type, count]) => [type, `${type} (${number(count)})`]);
  return section(
    "events",
    "Events",
    [
      el("p.aside", {}, "The first of each type."),
      scroller("Events", el("table", {}, el("thead", {}, head), body)),
      footer,
    ],
    choice("Type", [["", "All"], ...kinds], show),
  );
}
