const SHORTEST_RANGE_MS = 1000;
const LEAD_MS = 2000;

/** Returns what the reader is looking at, and the ways to change it. */
export function viewState({ data, players, part }) {
  const duration = data.duration ?? 0;
  const listeners = [];
  const state = { time: 0, player: null, range: [0, Math.max(1, duration)] };

  function change(key, value) {
    state[key] = value;
    for (const each of listeners.filter((other) => other.key === key)) {
      each.listener(value);
    }
  }
  const setTime = (time) => change("time", Math.max(0, Math.min(duration, time)));
  const selectPlayer = (id) => change("player", players.has(id) ? id : null);

  return {
    state,
    setTime,
    selectPlayer,
    onChange: (key, listener) => listeners.push({ key, listener }),
    togglePlayer: (id) => selectPlayer(state.player === id ? null : id),
    /** Zooms to a range, moved and cut to fit the match. */
    setRange(from, to) {
      const length = Math.max(1, Math.min(duration, Math.max(SHORTEST_RANGE_MS, to - from)));
      const start = Math.max(0, Math.min(duration - length, from));
      change("range", [start, start + length]);
    },
    /** Goes to shortly before an instant, and brings the playback or the timeline into view. */
    watch(time) {
      setTime(data.playback ? time - LEAD_MS : time);
      const target = part("playback") ?? part("timeline");
      target?.scrollIntoView();
      target?.querySelector("canvas[tabindex]")?.focus({ preventScroll: true });
    },
  };
}

/** Keeps the time and the player in the address's fragment, so that a view can be shared. */
export function followAddress({ state, setTime, selectPlayer, onChange, signal }) {
  let saving = 0;
  function load() {
    const parts = new URLSearchParams(location.hash.slice(1));
    setTime(Number(parts.get("t")) || 0);
    selectPlayer(parts.get("player"));
  }
  function save() {
    saving = 0;
    const parts = new URLSearchParams({
      t: Math.round(state.time),
      ...(state.player != null && { player: state.player }),
    });
    history.replaceState(null, "", `#${parts}`);
  }
  load();
  addEventListener("hashchange", load, { signal });
  signal.addEventListener("abort", () => clearTimeout(saving));
  for (const key of ["time", "player"]) {
    // Browsers refuse to rewrite the address at the rate of a playback.
    onChange(key, () => {
      saving ||= setTimeout(save, 200);
    });
  }
}
