import { button, el, fill, scroller, swatch } from "common/dom.js";
import { cellText, counted, exactClock, heading, number, words } from "common/format.js";

const PAGE = 100;
const STANDARD_UNITS = { hit: "hp", heal: "hp", objective: "pts", round_end: "pts" };

/** Returns the unit of each type's amounts: that of a chart of them, or of a column that adds them up. */
function unitsOf({ data, eventAt }) {
  const units = new Map([
    ...Object.entries(STANDARD_UNITS),
    ...data.charts.map(({ key, unit }) => [key, unit]),
  ]);
  for (const cell of data.evidence) {
    const column = data.players.columns.find(({ key }) => key === cell.column);
    const unit = column?.type === "duration" ? "ms" : column?.unit;
    const first = eventAt(cell.events[0]);
    if (unit && first.amount === cell.credits[0] && !units.has(first.type)) {
      units.set(first.type, unit);
    }
  }
  return units;
}

/** Returns a function that lays out a list of events, a page at a time, each with the log's own line if that was kept. */
export function eventSheet(page) {
  const { data, playerColour, playerName, watch } = page;
  const units = unitsOf(page);
  const lines = new Map(data.annotations.lines.map(([file, own]) => [file, new Map(own)]));
  const lineOf = (event) => lines.get(event.file)?.get(event.line);
  const who = (id) => id != null && [swatch(playerColour(id)), playerName(id)];

  function amount(event) {
    const unit = event.unit ?? units.get(event.type) ?? "";
    return unit === "ms" ? `${number(event.amount / 1000, 1)} s` : `${number(event.amount)} ${unit}`.trim();
  }

  function columnsFor({ entries, credited }) {
    return [
      [
        "Time",
        ({ event }) =>
          button(exactClock(event.t), () => watch(event.t), { class: "cell", title: "Go to this time" }),
      ],
      ["Event", ({ event }) => words(event.type)],
      ["By", ({ event }) => who(event.player)],
      ["On", ({ event }) => who(event.target)],
      ["Amount", ({ event }) => event.amount != null && amount(event), ".number"],
      [credited && heading(credited), ({ credit }) => credited && cellText(credited, credit), ".number"],
      ["Details", ({ event }) => event.detail, ".long"],
      ["File and line", ({ event }) => el("code", {}, `${event.file}:${event.line}`), ".long"],
      ["", ({ lead }) => lead && button("What led to it", lead, { class: "lead" })],
    ].filter(([, cell]) => entries.some(cell));
  }

  function rows(columns, entry) {
    const line = lineOf(entry.event);
    return [
      el(
        "tr",
        {},
        columns.map(([, cell, style = ""]) => el(`td${style}`, {}, cell(entry))),
      ),
      line && el("tr.log-line", {}, el("td", { colspan: columns.length }, el("samp", {}, line))),
    ];
  }

  return (content) => {
    const { title, note, entries, back, close } = content;
    const columns = columnsFor(content);
    const head = el(
      "tr",
      {},
      columns.map(([label, , style = ""]) => el(`th${style}`, { scope: "col" }, label)),
    );
    const body = el("tbody");
    const table = scroller(title, el("table", {}, el("thead", {}, head), body));
    const pages = pager(entries.length, content.page ?? 0, (turned) => {
      content.onPage?.(turned);
      fill(
        body,
        entries.slice(turned * PAGE, (turned + 1) * PAGE).map((entry) => rows(columns, entry)),
      );
      table.lastChild.scrollTop = 0;
    });
    const quoted = entries.filter(({ event }) => lineOf(event)).length;
    const tools = el(
      "div.tools",
      {},
      back && button("Back", back),
      button("Close", close, { class: "close" }),
    );
    return el(
      "div.sheet",
      {},
      el("header.section-head", {}, el("h2", {}, title), tools),
      el(
        "p.aside",
        {},
        note,
        quoted > 0 &&
          quoted < entries.length &&
          ` The log's own line is kept for ${number(quoted)} of these.`,
      ),
      table,
      pages,
    );
  };
}

function pager(count, first, show) {
  const last = Math.max(0, Math.ceil(count / PAGE) - 1);
  const status = el("output.aside", { "data-part": "page" });
  let current = 0;
  const steps = [
    ["«", "First page", () => 0],
    ["‹", "Previous page", () => Math.max(0, current - 1)],
    ["›", "Next page", () => Math.min(last, current + 1)],
    ["»", "Last page", () => last],
  ];
  const buttons = steps.map(([sign, label, target]) =>
    button(sign, () => turn(target()), { "aria-label": label }),
  );
  function turn(to) {
    current = to;
    const span = `${number(to * PAGE + 1)} to ${number(Math.min(count, (to + 1) * PAGE))} of `;
    status.textContent = `${last > 0 ? span : ""}${counted(count, "event", "events")}`;
    // A disabled button would drop the focus.
    buttons.forEach((each, i) => {
      each.ariaDisabled = steps[i][2]() === to;
    });
    show(to);
  }
  turn(Math.min(first, last));
  return el("div.under", {}, status, last > 0 && el("div.buttons", {}, buttons));
}
