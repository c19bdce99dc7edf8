import { openScreen } from "app/screen.js";
import { el, fill } from "common/dom.js";
import { section } from "common/frame.js";
import {
  download,
  field,
  formLine,
  matchEntries,
  noMatches,
  pickList,
  screenTitle,
  tick,
} from "tool/forms.js";

const OF_SEASON = [
  ["standings", "Standings"],
  ["totals:players", "Players' totals"],
  ["totals:teams", "Teams' totals"],
];

export function mount(root, data) {
  const page = openScreen(root, data);
  if (data.games.length === 0) {
    page.main.append(noMatches("their reports and tables can be saved here"));
    return page.unmount;
  }
  const anonymize = tick(
    "anonymize",
    "Anonymize: players become Player 1, Player 2 and so on",
    new URLSearchParams(location.search).has("anonymize"),
  );
  const save = (status, what) =>
    download(status, "/app/save", { ...what, anonymize: anonymize.control.checked });
  const pick = (match) => location.replace(`?match=${match}${anonymize.control.checked ? "&anonymize" : ""}`);
  page.main.append(
    screenTitle("Save", "Make files to keep or to pass on. They open without Postgame."),
    el(
      "section",
      { "aria-label": "Names" },
      anonymize,
      el(
        "p.aside",
        {},
        "Names of teams and maps stay, as does free text such as a tag. Look a file over before you share it.",
      ),
    ),
    matchSection(data, pick, save),
    section("all", "All matches", [siteLine(save), seasonLine(data.games, save)]),
  );
  return page.unmount;
}

function matchSection({ matches, match }, pick, save) {
  const list = pickList("match", matchEntries(matches), {
    value: match?.key,
    prompt: "Pick a match…",
    "aria-label": "Match",
    onchange: () => pick(list.value),
  });
  const lines = match && [
    formLine(
      {
        name: "report",
        title: "Its report",
        hint: "One web page, with charts, heatmaps and playback.",
        action: "Save the report",
      },
      (_, status) => save(status, { kind: "report", match: match.key }),
    ),
    formLine(
      {
        name: "table",
        title: "One of its tables",
        hint: "A CSV file, for a spreadsheet.",
        controls: field("Table", pickList("table", Object.entries(match.tables))),
        action: "Save the CSV",
      },
      ({ table }, status) => save(status, { kind: "table", match: match.key, table }),
    ),
  ];
  return section(
    "match",
    "One match",
    lines ?? el("p.aside", {}, "Pick one to save its report or its tables."),
    list,
  );
}

function siteLine(save) {
  const hint =
    "A zip of every report, and of the standings', players', teams' and maps' pages. Unpack it, and open index.html.";
  return formLine({ name: "site", title: "The whole site", hint, action: "Save the site" }, (_, status) =>
    save(status, { kind: "site" }),
  );
}

function seasonLine(games, save) {
  const tableField = el("span.contents");
  const gameList = pickList(
    "game",
    games.map((game) => [game.id, game.title]),
    { onchange: showTables },
  );
  function showTables() {
    const tables = Object.entries(games[gameList.selectedIndex].tables).map(([key, title]) => [
      `table:${key}`,
      title,
    ]);
    fill(
      tableField,
      field(
        "Table",
        pickList("table", [
          ["Added up", OF_SEASON],
          ["Match by match", tables],
        ]),
      ),
    );
  }
  showTables();
  return formLine(
    {
      name: "season",
      title: "A game's table",
      hint: "A CSV file, for a spreadsheet.",
      controls: [field("Game", gameList), tableField],
      action: "Save the CSV",
    },
    ({ game, table: choice }, status) => {
      const [kind, table] = choice.split(/:(.*)/);
      return save(status, { kind, game, table });
    },
  );
}
