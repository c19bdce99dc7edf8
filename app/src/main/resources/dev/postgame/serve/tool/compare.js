import { post } from "app/api.js";
import { bar, barTools } from "app/bar.js";
import { openScreen } from "app/screen.js";
import { follow } from "app/tasks.js";
import { button, el, fill } from "common/dom.js";
import { counted, words } from "common/format.js";
import { mount as mountComparison } from "compare/compare.js";
import { download, field, noMatches, pickList, screenTitle, tick } from "tool/forms.js";

const ALL_OTHERS = "";

/** The choices lie in the address, so that Back and a bookmark bring a comparison back. */
export function mount(root, data) {
  const page = openScreen(root, data);
  if (data.games.length === 0) {
    page.main.append(noMatches("two groups of them can be compared here"));
    return page.unmount;
  }
  const asked = Object.fromEntries(new URLSearchParams(location.search));
  const status = el("div");
  const actions = el("div.fields", {}, el("button.action", {}, "Compare"));
  const chooser = el("section", { "aria-label": "Groups" }, groupForm(data.games, asked, actions), status);
  page.main.append(
    screenTitle("Compare", "What differs between two groups of matches, and is it more than chance?"),
    chooser,
  );
  let unmount = page.unmount;

  async function show() {
    const comparison = await follow(status, post("/app/compare", request(asked)));
    if (comparison && !page.signal.aborted) {
      actions.append(
        button("Save as a page", () => download(status, "/app/compare", { ...request(asked), save: true })),
      );
      page.unmount();
      fill(barTools);
      unmount = mountComparison(root, comparison);
      root.prepend(bar);
      root.querySelector("main").prepend(el("div.screen", {}, chooser));
    }
  }
  if (asked.by) {
    show();
  }
  return () => unmount();
}

function request({ game, by, like, ...values }) {
  const value = (group) =>
    by === "date" ? `${values[`${group}_from`]}..${values[`${group}_to`]}` : values[group];
  return { game, by, a: value("a"), b: value("b"), like: like && "map" };
}

function groupForm(games, asked, actions) {
  const choices = el("div.groups");
  const titles = games.map((game) => [
    game.id,
    `${game.title} (${counted(game.matches, "match", "matches")})`,
  ]);
  const gameList = pickList("game", titles, { value: asked.game, onchange: () => showGame({}) });
  const byField = el("span.contents");

  function showGame(chosen) {
    const game = games.find((each) => each.id === gameList.value);
    const keys = new Map(game.dates.length > 1 ? [...game.keys, ["date", game.dates]] : game.keys);
    const byList = pickList(
      "by",
      [...keys.keys()].map((key) => [key, words(key)]),
      { value: chosen.by, onchange: () => showGroups({}) },
    );
    function showGroups(picked) {
      const by = byList.value;
      const controls = by === "date" ? dateControls : valueControls;
      fill(
        choices,
        ["a", "b"].map((group) =>
          el(
            "fieldset",
            { "data-group": group },
            el("legend", {}, group === "a" ? "First group" : "Second group"),
            controls(group, by, keys.get(by), picked),
          ),
        ),
        keys.has("map") && by !== "map" && tick("like", "Compare each map with itself", picked.like),
      );
    }
    actions.hidden = keys.size === 0;
    fill(byField, keys.size > 0 && field("Group by", byList));
    if (keys.size > 0) {
      showGroups(chosen);
    } else {
      fill(
        choices,
        el(
          "p.note",
          {},
          "Nothing parts these matches into groups: they have no two dates, maps, folders or tags. Add more logs, or pick another game.",
        ),
      );
    }
  }
  showGame(asked);
  return el(
    "form.compare-form",
    { action: "/compare" },
    el("div.fields", {}, field("Game", gameList), byField),
    choices,
    actions,
  );
}

function valueControls(group, by, counts, picked) {
  const entries = counts.map(([value, count]) => [value, `${value} (${counted(count, "match", "matches")})`]);
  const value = picked[group] ?? counts.at(group === "a" ? -2 : -1)[0];
  return field(
    words(by),
    pickList(group, group === "a" ? [...entries, [ALL_OTHERS, "All others"]] : entries, { value }),
  );
}

/** At first the days are halved. */
function dateControls(group, _by, counts, picked) {
  const days = counts.map(([day]) => day);
  const half = Math.floor(days.length / 2);
  const own = group === "a" ? days.slice(0, half) : days.slice(half);
  const input = (name, day) => el("input", { type: "date", name, required: "", value: picked[name] ?? day });
  return [field("From", input(`${group}_from`, own[0])), field("To (UTC)", input(`${group}_to`, own.at(-1)))];
}
