import { button, el, fill, paged } from "common/dom.js";
import { counted } from "common/format.js";
import { section } from "common/frame.js";

const SHOWN_AT_FIRST = 20;
const TAKEN_BACK = "It was taken back.";

const strong = (text) => el("b", {}, text);

function words({ subject, id, key, value, who, shown }) {
  const noun = subject === "team" ? "The team " : "";
  const withId = (name, own) => [strong(name), who === shown && ` (${own})`];
  return {
    name: [noun, strong(who), " is named ", strong(shown)],
    also: [noun, withId(shown, value), " counts as ", withId(who, id)],
    side: [strong(who), " is on the side ", strong(shown)],
    winner: shown === "draw" ? [strong(who), " is a draw"] : [strong(who), " is won by ", strong(shown)],
    series: [strong(who), " is in the series ", strong(shown)],
    exclude: [strong(who), value === "true" ? " is left out" : " is not left out"],
    note: [strong(who), ` has the note “${shown}”`],
    video: [strong(who), ` has the video ${shown}`],
  }[key];
}

function reach({ subject, key, count, match, file, line }, matches) {
  const changed = matches.find((each) => each.key === match);
  function where() {
    if (changed) {
      return el("a", { href: changed.page }, subject === "match" ? "Its report" : `In ${changed.id}`);
    }
    if (count === 0) {
      return "It changes no match now";
    }
    return key === "exclude" ? "It counts nowhere" : `In ${counted(count, "match", "matches")}`;
  }
  return [where(), line != null && ` · from ${file}, line ${line}. It returns when that file is read again`];
}

function item(what, detail, takeBack) {
  const status = el("div.line-status");
  return el(
    "li",
    {},
    el("div", {}, el("p", {}, what), el("p.aside", {}, detail)),
    button("Take back", () => takeBack(status)),
    status,
  );
}

/** Lists all that was corrected, the latest first. */
export function correctionList({ corrections, times, matches, match }, change) {
  const utc = (iso) => strong(iso.replace("T", " ").replace("Z", ""));
  const items = [
    ...corrections
      .toReversed()
      .map((each) =>
        item(words(each), reach(each, matches), (status) =>
          change(status, "/app/corrections/take-back", each, TAKEN_BACK),
        ),
      ),
    ...times.map((each) =>
      item(
        ["A match lasts from ", utc(each.start), " to ", utc(each.end), " UTC"],
        "Every import of its logs follows this",
        (status) => change(status, "/app/times/take-back", each, TAKEN_BACK, () => match?.times && {}),
      ),
    ),
  ];
  const list = el("ul.item-list");
  return section(
    "made",
    "Corrections made",
    items.length === 0
      ? el("p.aside", {}, "None so far. Everything is as it was logged.")
      : [list, paged(items, SHOWN_AT_FIRST, (some) => fill(list, some))],
  );
}
