import { el, fill } from "common/dom.js";
import { clock, number, UNKNOWN } from "common/format.js";
import { openPage } from "common/page.js";
import { leadingTeams } from "live/cards.js";
import { followLive } from "live/events.js";

export const bare = true;

const MOST_PLAYERS = 6;

/** How long a result stays up after its match. */
const RESULT_MS = 60_000;

function scores(match, teams) {
  const sides = teams.map(({ name, score, colour }) =>
    el(
      "div.side",
      { "--colour": colour },
      el("span", {}, name),
      el("b", {}, score == null ? UNKNOWN : number(score)),
    ),
  );
  const time = el("div.time", {}, match.playing ? clock(match.duration ?? 0) : "Final");
  return teams.length === 2
    ? el("div.scores.facing", {}, sides[0], time, sides[1])
    : el("div.scores", {}, sides, time);
}

/** Each player's bar is their share of the most that any has done. Two teams face each other. */
function damage({ players }, teams) {
  const ranked = players.filter((player) => player.damage != null).sort((a, b) => b.damage - a.damage);
  const row = (player) =>
    el(
      "li",
      {
        "--colour": teams.find((team) => team.id === player.team)?.colour ?? "var(--muted)",
        "--share": player.damage / Math.max(1, ranked[0].damage),
      },
      el("span", {}, player.name ?? player.id),
      el("b", {}, number(player.damage, 0)),
    );
  const column = (some, total) =>
    el(
      "ol",
      {},
      el("li.total", {}, el("span", {}, "Damage"), total != null && el("b", {}, number(total, 0))),
      some.slice(0, MOST_PLAYERS).map(row),
    );
  const ofTeam = (team) =>
    column(
      ranked.filter((player) => player.team === team.id),
      team.damage,
    );
  return ranked.length > 0 && el("div.damage", {}, teams.length === 2 ? teams.map(ofTeam) : column(ranked));
}

/** Shows the newest live match for a stream, and nothing at all while there is none. */
export function mount(root, data) {
  const page = openPage(root, data);
  const panel = el("main.overlay");
  let last = null;
  let clearing = 0;
  const show = (match) => {
    const teams = leadingTeams(match);
    fill(panel, scores(match, teams), damage(match, teams));
  };
  root.dataset.theme = "dark";
  root.append(panel);
  followLive(page.signal, (now) => {
    const match = now?.matches.find((each) => each.playing) ?? now?.matches[0];
    if (match) {
      clearTimeout(clearing);
      show(match);
    } else if (last) {
      if (now) {
        show({ ...last, playing: false });
      }
      clearing = setTimeout(() => fill(panel), RESULT_MS);
    }
    last = match;
  });
  return page.unmount;
}
