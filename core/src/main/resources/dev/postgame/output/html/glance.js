import { data } from "./data.js";
import { button, el, swatch } from "./dom.js";
import { evidenceOpener } from "./drill.js";
import { cellText, clock, counted, heading, instant, number } from "./format.js";
import { playerColour, players, teams } from "./match.js";
import { momentItem, storyMoments } from "./moments.js";
import { warningCount } from "./problems.js";

const MOST_TEAMS = 4;
const STAND_OUTS = 4;
const STORY_MOMENTS = 5;

/** The top of the page: who played, who won, who stood out and what turned the match. */
export function glance() {
  const facts = [
    data.game,
    data.map,
    data.duration != null && clock(data.duration),
    instant(data.startedAt),
  ].filter(Boolean);
  const story = storyMoments(STORY_MOMENTS);
  const cards = standOuts();
  return el(
    "header.glance",
    {},
    el(
      "div.headline",
      {},
      el("div", {}, el("h1", {}, data.id), el("p.facts", {}, facts.join(" · "), trustBadge())),
      scoreboard(),
    ),
    el(
      "div.story",
      {},
      cards.length > 0 && el("div", {}, el("h2", {}, "Stand-outs"), el("ul.cards", {}, cards)),
      story.length > 0 &&
        el("div", {}, el("h2", {}, "Turning points"), el("ol.moments", {}, story.map(momentItem))),
    ),
  );
}

function trustBadge() {
  const count = warningCount(data.problems);
  return count === 0
    ? el("span.badge", {}, "No warnings")
    : button(
        counted(count, "warning", "warnings"),
        () => document.getElementById("problems").scrollIntoView(),
        { class: "badge warning" },
      );
}

function scoreboard() {
  const all = [...teams.values()];
  const shown =
    all.length > 2 ? all.sort((a, b) => (b.score ?? 0) - (a.score ?? 0)).slice(0, MOST_TEAMS) : all;
  return (
    shown.length > 0 &&
    el(
      "ul.scoreboard",
      {},
      shown.map((team) =>
        el(
          team.id === data.winner ? "li.winner" : "li",
          { "--colour": team.colour },
          el("span.team", {}, team.name),
          team.score != null && el("b.score", {}, number(team.score)),
          team.id === data.winner && el("span.won", {}, "Winner"),
        ),
      ),
    )
  );
}

/** The leader in each of the first main columns, where there is one. */
function standOuts() {
  const all = [...players.values()];
  const columns = data.players.columns.filter((column) => column.primary && column.numeric && column.addsUp);
  return columns
    .flatMap((column) => {
      const best = all.reduce((most, player) => Math.max(most, player[column.key] ?? 0), 0);
      const leaders = all.filter((player) => player[column.key] === best);
      return best > 0 && leaders.length < all.length ? [card(column, leaders)] : [];
    })
    .slice(0, STAND_OUTS);
}

function card(column, [leader, ...tied]) {
  const value = cellText(column, leader[column.key]);
  const open = evidenceOpener(column, leader.id);
  return el(
    "li",
    { title: column.definition },
    el("span.aside", {}, heading(column)),
    el("b", {}, open ? button(value, open, { class: "cell" }) : value),
    el(
      "span",
      {},
      swatch(playerColour(leader.id)),
      leader.name ?? leader.id,
      tied.length > 0 && el("span.aside", {}, `\u00a0+${tied.length}`),
    ),
  );
}
