import { el } from "common/dom.js";

const PICKED_AS = { players: "player", teams: "team" };

/** Leads from a match's, a player's or a team's page to the screens that work on it. */
export function addPageLinks(root, page, data) {
  const link = (text, route, picked) =>
    el("a.page-link", { href: `${route}?${new URLSearchParams(picked)}` }, text);
  const match = /^\/site\/(\w+)\/report\.html$/.exec(location.pathname)?.[1];
  const links = match
    ? [link("Correct", "/corrections", { match }), link("Save", "/save", { match })]
    : page === "profile" && PICKED_AS[data.kind]
      ? [link("Correct", "/corrections", { [PICKED_AS[data.kind]]: data.id, game: data.game })]
      : [];
  root.querySelector("nav .links")?.after(...links);
}
