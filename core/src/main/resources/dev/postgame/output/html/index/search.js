import { el, fill } from "common/dom.js";
import { words } from "common/format.js";
import { folded } from "site/tables.js";

const MOST_FOUND = 8;

/** A box that finds any player, team, map or other subject by name. Enter opens the first. */
export function pageSearch(games) {
  const pages = games.flatMap((game) =>
    Object.entries(game.links.pages).flatMap(([kind, all]) =>
      all.map(([id, name, href]) => ({ id, name, href, kind, game })),
    ),
  );
  const found = el("ul.found");
  const label = "Find a player, team or map";
  const box = el("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    oninput: () =>
      fill(found, box.value.trim() && results(pages, folded(box.value.trim()), games.length > 1)),
    onkeydown: (event) => event.key === "Enter" && found.querySelector("a")?.click(),
  });
  return pages.length > 0 && el("div.finder", { "data-part": "find" }, box, found);
}

function results(pages, wanted, withGames) {
  const place = (page) => {
    page.folded ??= folded(page.name);
    return page.folded === wanted || folded(page.id) === wanted
      ? 0
      : page.folded.indexOf(wanted) + 1 || Infinity;
  };
  const best = pages
    .map((page) => [place(page), page])
    .filter(([at]) => at < Infinity)
    .sort(([a], [b]) => a - b)
    .slice(0, MOST_FOUND);
  return best.length === 0
    ? el("li.aside", {}, "Nothing has that name.")
    : best.map(([, { name, href, kind, game }]) =>
        el(
          "li",
          {},
          el("a", { href }, name, el("span.aside", {}, withGames && `${game.title} · `, words(kind))),
        ),
      );
}
