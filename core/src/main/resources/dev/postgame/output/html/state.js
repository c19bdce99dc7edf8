import { data } from "./data.js";
import { players } from "./match.js";

const SHORTEST_RANGE_MS = 1000;
const duration = data.duration ?? 0;
const listeners = [];
let saving = 0;

/** What the reader is looking at. The address's fragment holds the time and the player, so a view can be shared. */
export const state = { time: 0, player: null, range: [0, Math.max(1, duration)], ...fromFragment() };

export function onChange(key, listener) {
  listeners.push({ key, listener });
}

export function setTime(time) {
  change("time", Math.max(0, Math.min(duration, time)));
}

export function selectPlayer(id) {
  change("player", players.has(id) ? id : null);
}

export function togglePlayer(id) {
  selectPlayer(state.player === id ? null : id);
}

/** Zooms to a range, moved and cut to fit the match. */
export function setRange(from, to) {
  const length = Math.max(1, Math.min(duration, Math.max(SHORTEST_RANGE_MS, to - from)));
  const start = Math.max(0, Math.min(duration - length, from));
  change("range", [start, start + length]);
}

function change(key, value) {
  state[key] = value;
  for (const each of listeners.filter((other) => other.key === key)) {
    each.listener(value);
  }
  // Browsers refuse to rewrite the address at the rate of a playback.
  if (!saving) {
    saving = setTimeout(saveFragment, 200);
  }
}

function saveFragment() {
  saving = 0;
  const parts = new URLSearchParams({
    t: Math.round(state.time),
    ...(state.player != null && { player: state.player }),
  });
  history.replaceState(null, "", `#${parts}`);
}

function fromFragment() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const player = parts.get("player");
  return {
    time: Math.max(0, Math.min(duration, Number(parts.get("t")) || 0)),
    player: players.has(player) ? player : null,
  };
}

addEventListener("hashchange", () => {
  const { time, player } = fromFragment();
  setTime(time);
  selectPlayer(player);
});

/** Goes to shortly before an instant, and brings the playback or the timeline into view. */
export function watch(time) {
  const LEAD_MS = 2000;
  setTime(data.playback ? time - LEAD_MS : time);
  const target = document.getElementById("playback") ?? document.getElementById("timeline");
  target?.scrollIntoView();
  target?.querySelector("canvas[tabindex]")?.focus({ preventScroll: true });
}
