import { palette } from "common/colours.js";
import { el } from "common/dom.js";
import { clock, number, UNKNOWN } from "common/format.js";

const MOST_TEAMS = 4;

/** Returns a live match's teams with their colours: two as they are, and of more the leading ones. */
export function leadingTeams({ teams }) {
  const { ofTeams } = palette(teams.map((team) => ({ ...team, name: team.name ?? team.id })));
  const all = teams.map((team, i) => ({ ...team, name: team.name ?? team.id, colour: ofTeams[i] }));
  return all.length > 2 ? all.sort((a, b) => (b.score ?? 0) - (a.score ?? 0)).slice(0, MOST_TEAMS) : all;
}

/** Returns a card that leads to a live match's page. */
function matchCard(match) {
  const facts = [match.game, match.map, match.duration != null && clock(match.duration)].filter(Boolean);
  const team = ({ name, score, colour }) =>
    el(
      "span.live-team",
      { "--colour": colour },
      el("span", {}, name),
      el("b", {}, score == null ? UNKNOWN : number(score)),
    );
  return el(
    "a.live-card",
    { href: match.page },
    el(
      "span.live-title",
      {},
      el("b", {}, match.id),
      match.playing ? el("span.live-mark", {}, "Live") : el("span.badge", {}, "Ended"),
    ),
    el("span.aside", {}, facts.join(" · ")),
    leadingTeams(match).map(team),
  );
}

/** Brings a list of cards up to date. Their links stay, so that a click or the focus is never lost. */
export function showCards(list, matches) {
  const old = new Map([...list.children].map((card) => [card.getAttribute("href"), card]));
  const cards = matches.map((match) => {
    const fresh = matchCard(match);
    const card = old.get(match.page) ?? fresh;
    card.replaceChildren(...fresh.childNodes);
    return card;
  });
  if (cards.length !== old.size || cards.some((card, i) => card !== list.children[i])) {
    list.replaceChildren(...cards);
  }
}
