import { el } from "common/dom.js";

const PICKED_AS = { players: "player", teams: "team" };

/** Leads from a match's, a player's or a team's page to the screens that work on it. */
export function addPageLinks(root, page, data) {
  const link = (text, route, picked) => el("a", { href: `${route}?${new URLSearchParams(picked)}` }, text);
  const match = /^\/site\/(\w+)\/report\.html$/.exec(location.pathname)?.[1];
  const subject = page === "profile" && PICKED_AS[data.kind];
  const links = match
    ? [link("Correct this match", "/corrections", { match }), link("Save this match", "/save", { match })]
    : subject &&
      link(`Rename or merge this ${subject}`, "/corrections", { [subject]: data.id, game: data.game });
  if (links) {
    root.querySelector("main").prepend(el("p.page-links", {}, links));
  }
}
