import { button, el, swatch } from "common/dom.js";
import { addsUp, cellText, clock, counted, heading, instant, number } from "common/format.js";
import { nameLink } from "common/links.js";
import { warningCount } from "common/problems.js";
import { momentItem, storyMoments } from "report/moments.js";

const MOST_TEAMS = 4;
const STAND_OUTS = 4;
const STORY_MOMENTS = 5;

/** The top of the page: who played, who won, who stood out and what turned the match. */
export function glance(page) {
  const { data } = page;
  const facts = [
    data.game,
    data.map && nameLink(data.map, page.pageOf("maps", data.map)),
    data.duration != null && clock(data.duration),
    instant(data.startedAt),
  ].filter(Boolean);
  const story = storyMoments(page, STORY_MOMENTS);
  const cards = standOuts(page);
  return el(
    "header.glance",
    {},
    el(
      "div.headline",
      {},
      el(
        "div",
        {},
        el("h1", {}, data.id),
        el(
          "p.facts",
          {},
          el(
            "span",
            {},
            facts.map((fact, i) => [i > 0 && " · ", fact]),
          ),
          trustBadge(page),
        ),
      ),
      scoreboard(page),
    ),
    corrections(data),
    el(
      "div.story",
      {},
      cards.length > 0 && el("div", {}, el("h2", {}, "Stand-outs"), el("ul.cards", {}, cards)),
      story.length > 0 &&
        el(
          "div",
          {},
          el("h2", {}, "Turning points"),
          el(
            "ol.moments",
            {},
            story.map((each) => momentItem(page, each)),
          ),
        ),
    ),
  );
}

/** What a person changed or attached, which the result above may rest on. */
function corrections({ details }) {
  const { corrected, note, video } = Object.fromEntries(details.map(([key, , value]) => [key, value]));
  const watch = /^https?:/i.test(video)
    ? el("a", { href: video, rel: "noreferrer" }, "Watch the video")
    : video;
  return (
    corrected &&
    el(
      "div.corrections",
      {},
      el("p.aside", {}, el("span.badge.warning", {}, "Corrected"), " ", corrected),
      (note || video) && el("p", {}, note, " ", watch),
    )
  );
}

function trustBadge({ data, part }) {
  const count = warningCount(data.problems);
  return count === 0
    ? el("span.badge", {}, "No warnings")
    : button(counted(count, "warning", "warnings"), () => part("problems").scrollIntoView(), {
        class: "badge warning",
      });
}

function scoreboard({ data, teams, pageOf }) {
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
          el("span.team", {}, nameLink(team.name, pageOf("teams", team.id))),
          team.score != null && el("b.score", {}, number(team.score)),
          team.id === data.winner && el("span.won", {}, "Winner"),
        ),
      ),
    )
  );
}

/** The leader in each of the first main columns, where there is one. */
function standOuts(page) {
  const { data, players } = page;
  const all = [...players.values()];
  const columns = data.players.columns.filter((column) => column.primary && addsUp(column));
  return columns
    .flatMap((column) => {
      const best = all.reduce((most, player) => Math.max(most, player[column.key] ?? 0), 0);
      const leaders = all.filter((player) => player[column.key] === best);
      return best > 0 && leaders.length < all.length ? [card(page, column, leaders)] : [];
    })
    .slice(0, STAND_OUTS);
}

function card({ playerColour, evidenceOpener, pageOf }, column, [leader, ...tied]) {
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
      nameLink(leader.name ?? leader.id, pageOf("players", leader.id)),
      tied.length > 0 && el("span.aside", {}, `\u00a0+${tied.length}`),
    ),
  );
}
