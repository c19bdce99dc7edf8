import { button, el, fill, swatch } from "common/dom.js";
import { clock, isOwn, number, UNKNOWN, words } from "common/format.js";
import { section } from "common/frame.js";
import { stage } from "common/stage.js";
import { favourite } from "report/chance.js";
import { sceneOf } from "report/scene.js";
import { healthAt } from "report/tracks.js";
import { transport } from "report/transport.js";

const FEED_MS = 15000;
const FEED_LINES = 6;
const MOST_LISTED = 24;
const MOST_SCORES = 4;

export function playbackSection(page) {
  const { data, onChange, lineUp } = page;
  if (!data.playback || !(data.duration > 0)) {
    return null;
  }
  const { tracks, recentActions, drawScene } = sceneOf(page);
  const controls = transport(page);
  const { element, redraw } = stage(page, data, "The match from above", drawScene, { tabindex: 0 });
  const roster = lineUp
    .filter((id) => tracks.has(id))
    .slice(0, MOST_LISTED)
    .map((id) => rosterLine(page, id, tracks.get(id)));
  const feed = el("ol.feed", { "aria-label": "What has just happened" });
  const status = el("p.status", { "data-part": "status" });
  function update() {
    redraw();
    fill(status, statusAt(page));
    for (const line of roster) {
      line.update();
    }
    fill(feed, feedLines(page, recentActions));
  }
  onChange("time", update);
  onChange("player", update);
  update();
  listenForKeys(page, controls.keys);
  const sparse = [...tracks.values()].every((track) => !track.steps.includes("M"));
  return section(
    "playback",
    "Playback",
    el(
      "div",
      {},
      status,
      el(
        "div.theatre",
        {},
        element,
        controls.element,
        el(
          "div.side",
          {},
          el(
            "ul.roster",
            {},
            roster.map((line) => line.element),
          ),
          feed,
        ),
      ),
      el(
        "p.aside",
        {},
        sparse && "Positions are known only now and then, so players fade where they were last seen. ",
        data.annotations.ball.t.length > 0 && "The ball is where the nearest player saw it. ",
        el(
          "span.keys",
          {},
          "Keys: space or K plays, ← and → skip 5 s, P and N go to moments, ",
          page.rounds.length > 0 && "comma and full stop to rounds, ",
          "− and + set the speed.",
        ),
      ),
    ),
  );
}

/** The keys work wherever the focus is, while the playback is in view and no control needs them. */
function listenForKeys({ root, part, signal }, keys) {
  function onKey(event) {
    const { target, key } = event;
    const playback = part("playback");
    const box = playback?.getBoundingClientRect();
    const inside = playback?.contains(target);
    const inView = box?.top < innerHeight * 0.6 && box.bottom > innerHeight * 0.3;
    const taken =
      target.closest("dialog") ||
      (key === " " && target.matches("button, summary")) ||
      (!inside && target.matches("select, input")) ||
      (key.startsWith("Arrow") && target.closest(".scroll"));
    const action = keys.get(key.toLowerCase());
    if (action && (inside || inView) && !taken && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  }
  (root === document.body ? document : root).addEventListener("keydown", onKey, { signal });
}

/** The round, the score and who is ahead, at the page's time. */
function statusAt(page) {
  const { data, state, teams, roundAt, scoreAt } = page;
  const round = roundAt(state.time);
  const latest = (points) => points.findLast((point) => point.t <= state.time);
  const ofRound = latest(data.round_probability);
  const chance = ofRound && ofRound.round === round?.round ? ofRound : latest(data.win_probability);
  const scores = (teams.size <= MOST_SCORES ? [...teams.values()] : []).map((team) => {
    const score = scoreAt(team.id, state.time);
    return score != null && el("span", {}, swatch(team.colour), `${team.name} `, el("b", {}, number(score)));
  });
  return [
    round && el("span", {}, el("b", {}, `Round ${round.round}`), ` ${clock(state.time - round.t)}`),
    scores,
    chance && el("span.aside", {}, chance.round ? "To win the round: " : "To win: ", favourite(page, chance)),
  ];
}

function rosterLine({ state, togglePlayer, playerName, playerColour }, id, track) {
  const value = el("span.health");
  const element = el(
    "li",
    { "--colour": playerColour(id) },
    button([swatch(playerColour(id)), el("span.name", {}, playerName(id)), value], () => togglePlayer(id)),
  );
  return {
    element,
    update() {
      const health = healthAt(track, state.time);
      value.textContent =
        health == null ? (track.health[1].some(Boolean) ? UNKNOWN : "") : number(Math.round(health));
      element.style.setProperty("--share", (health ?? 0) / track.full);
      element.classList.toggle("dead", health === 0);
      element.firstChild.ariaPressed = state.player === id;
    },
  };
}

function feedLines({ data, state, playerName, playerColour }, recentActions) {
  const who = (id) => el("b", {}, swatch(playerColour(id)), playerName(id));
  const kills = recentActions(state.time, FEED_MS)
    .filter((action) => action.type === "kill")
    .map((kill) => ({
      t: kill.t,
      content:
        kill.player == null
          ? [who(kill.target), " dies"]
          : [who(kill.player), " kills ", kill.target != null && who(kill.target)],
    }));
  const own = recentActions(state.time, FEED_MS)
    .filter(isOwn)
    .map((event) => ({
      t: event.t,
      content: [event.player != null && [who(event.player), ": "], words(event.type)],
    }));
  const moments = data.moments
    .filter((moment) => moment.end <= state.time && moment.end > state.time - FEED_MS)
    .map((moment) => ({ t: moment.end, content: el("i", {}, moment.text) }));
  return [...kills, ...own, ...moments]
    .sort((a, b) => b.t - a.t)
    .slice(0, FEED_LINES)
    .map((line) => el("li", {}, el("span.aside", {}, `${clock(line.t)} `), line.content));
}
