import { post } from "app/api.js";
import { openScreen } from "app/screen.js";
import { follow } from "app/tasks.js";
import { button, el, fill, paged, scroller } from "common/dom.js";
import { counted, UNKNOWN } from "common/format.js";
import { section } from "common/frame.js";
import { download, screenTitle } from "tool/forms.js";

const ROWS_AT_FIRST = 50;
const EXAMPLES = {
  "Latest matches": `SELECT game, id, started_at, map, winner
FROM corrected_matches
ORDER BY started_at DESC
LIMIT 20`,
  "Most wins": `SELECT game, name, matches, wins
FROM careers
ORDER BY wins DESC, matches
LIMIT 20`,
  "Who beats whom": `SELECT game, team, opponent, wins, losses
FROM head_to_head
WHERE wins > losses
ORDER BY wins DESC`,
  "Damage by weapon": `SELECT game, weapon, count(*) AS hits, round(sum(amount))::BIGINT AS damage
FROM events JOIN matches USING (match_key)
WHERE type = 'hit' AND weapon IS NOT NULL
GROUP BY ALL
ORDER BY damage DESC`,
  "Logs with problems": `SELECT id, severity, file, line, message
FROM problems JOIN matches USING (match_key)
WHERE severity <> 'note'
ORDER BY id, file, line`,
};

export function mount(root, data) {
  const page = openScreen(root, data);
  const query = el("textarea.code", {
    name: "query",
    rows: 7,
    spellcheck: "false",
    "aria-label": "Query",
    onkeydown,
  });
  const status = el("div");
  const result = el("div");
  const runButton = button("Run", run, { class: "action", "data-part": "run" });
  query.value = history.state?.query ?? Object.values(EXAMPLES)[0];

  function onkeydown(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      runButton.click();
    }
  }
  async function run() {
    const asked = { query: query.value };
    history.replaceState(asked, "");
    runButton.disabled = true;
    fill(result);
    const answer = await follow(status, post("/app/sql", asked));
    runButton.disabled = false;
    fill(
      result,
      answer && resultSection(answer, () => download(status, "/app/sql", { ...asked, save: true })),
    );
  }
  const example = ([title, text]) =>
    button(title, () => {
      query.value = text;
      runButton.click();
    });

  page.main.append(
    screenTitle(
      "SQL",
      `Ask the library anything, in DuckDB's SQL. A query can only read, and is stopped after ${data.seconds} seconds.`,
    ),
    el(
      "div.query-layout",
      {},
      el(
        "div",
        {},
        el(
          "section.query",
          { "aria-label": "Query" },
          el("div.examples", {}, el("span.aside", {}, "Try"), Object.entries(EXAMPLES).map(example)),
          query,
          el("div.fields", {}, runButton, el("span.aside", {}, "or press Ctrl+Enter")),
          status,
        ),
        result,
      ),
      section(
        "tables",
        "Tables",
        el(
          "div.schema",
          {},
          data.tables.map((table) => tableEntry(table, query)),
        ),
      ),
    ),
  );
  return page.unmount;
}

function tableEntry({ name, columns }, query) {
  const insert = (column) => {
    query.setRangeText(`"${column.replaceAll('"', '""')}"`, query.selectionStart, query.selectionEnd, "end");
    query.focus();
  };
  return el(
    "details",
    {},
    el("summary", {}, name),
    columns.map((column) =>
      button(column, () => insert(column), { class: "quiet", title: "Put it into the query" }),
    ),
  );
}

function resultSection({ columns, rows, more }, save) {
  const tag = (name, index) => (columns[index].numeric ? `${name}.number` : name);
  const cell = (value, index) =>
    el(tag(value == null ? "td.unknown" : value.length > 40 ? "td.long" : "td", index), {}, value ?? UNKNOWN);
  const body = el("tbody");
  const head = el(
    "tr",
    {},
    columns.map(({ name }, index) => el(tag("th", index), { scope: "col" }, name)),
  );
  const rest = paged(rows, ROWS_AT_FIRST, (some) =>
    fill(
      body,
      some.map((row) => el("tr", {}, row.map(cell))),
    ),
  );
  return section(
    "result",
    rows.length === 0 ? "No rows" : `${more ? "The first " : ""}${counted(rows.length, "row", "rows")}`,
    [
      scroller("Result", el("table", { "--columns": columns.length }, el("thead", {}, head), body)),
      el("div.under", {}, rest),
    ],
    rows.length > 0 && button(more ? "Save all as CSV" : "Save as CSV", save),
  );
}
