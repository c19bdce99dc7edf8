import { counted } from "common/format.js";
import { section, showPage } from "common/frame.js";
import { pageFinder } from "common/links.js";
import { openPage } from "common/page.js";
import { records } from "common/table.js";
import { formSection } from "profile/form.js";
import { groundSection } from "profile/ground.js";
import { heatSection } from "profile/heat.js";
import { overview, recordCards, totalsList } from "profile/overview.js";
import { tableSection } from "site/tables.js";

function matchesSection(page) {
  const { matches, logged, kind } = page.data;
  const cut =
    matches.rows.length < logged &&
    `These are the latest of ${counted(logged, "match", "matches")}; the index has them all.`;
  const oneTeam = new Set(records(matches).map((match) => match.team)).size === 1;
  const hidden = kind === "maps" ? ["map"] : oneTeam ? ["team", "winner"] : ["winner"];
  return tableSection(page, "matches", { ...matches, description: cut || "" }, { hidden });
}

/** Shows a player, team, map or other subject in an element, and returns a function that takes it away again. */
export function mount(root, data) {
  const page = { ...openPage(root, data), ...pageFinder(data.links), links: data.links };
  showPage(
    page,
    overview(page),
    [
      formSection(page),
      section("records", "Records", recordCards(page)),
      heatSection(page),
      groundSection(page),
      tableSection(page, "series", data.series, { pageSize: 8, hidden: ["team", "winner"] }),
      data.tables.map((table) => tableSection(page, `table-${table.key}`, table, { pageSize: 10 })),
      matchesSection(page),
      section("totals", "Totals", totalsList(page)),
    ],
    () => true,
  );
  return page.unmount;
}
