import { choice } from "common/dom.js";

const SHORTEST_RANGE_MS = 1000;
const LEAD_MS = 2000;

/** The parts of the state that are a text or null. `events` and `recap` say what the dialog shows. */
export const CHOICES = ["player", "kind", "team", "side", "first", "events", "recap", "section", "theme"];

/** Returns what the reader is looking at, and the ways to change it. All controls and pictures follow it. */
export function viewState({ data, players, part, roundAt, opening }) {
  const duration = data.duration ?? 0;
  const listeners = [];
  const start = {
    time: opening,
    range: [0, Math.max(1, duration)],
    ...Object.fromEntries(CHOICES.map((key) => [key, null])),
  };
  const state = { ...start };
  const onChange = (key, listener) => listeners.push({ key, listener });

  const fit = {
    time: (time) => Math.max(0, Math.min(duration, time)),
    player: (id) => (players.has(id) ? id : null),
    range([from, to]) {
      const length = Math.max(1, Math.min(duration, Math.max(SHORTEST_RANGE_MS, to - from)));
      const first = Math.max(0, Math.min(duration - length, from));
      return [first, first + length];
    },
  };

  /** Listeners to `any` are told last, with the keys that changed and whether it is a step to go back from. */
  function update(wanted, isStep = false) {
    const changes = Object.entries(wanted)
      .map(([key, value]) => [key, fit[key] ? fit[key](value) : value])
      .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(state[key]));
    Object.assign(state, Object.fromEntries(changes));
    const keys = changes.map(([key]) => key);
    for (const [key, value] of keys.length > 0 ? [...changes, ["any", { keys, isStep }]] : []) {
      for (const each of listeners.filter((other) => other.key === key)) {
        each.listener(value);
      }
    }
  }

  /** A little before an instant, but within its round. */
  const leadUpTo = (time) => Math.max(roundAt(time)?.t ?? 0, time - LEAD_MS);

  return {
    state,
    start,
    update,
    onChange,
    leadUpTo,
    /** Returns the parts of the state that the reader has changed. */
    chosen: () =>
      Object.fromEntries(
        Object.entries(state).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(start[key])),
      ),
    setTime: (time) => update({ time }),
    /** Zooms to a range, moved and cut to fit the match. */
    setRange: (from, to) => update({ range: [from, to] }),
    togglePlayer: (id) => update({ player: state.player === id ? null : id }, true),
    /** A drop-down that follows, and sets, one of the choices. Its first option is no choice. */
    stateChoice(label, key, options) {
      const field = choice(label, options, (value) =>
        update({ [key]: value === options[0][0] ? null : value }, true),
      );
      const select = field.querySelector("select");
      const show = () => {
        select.selectedIndex = Math.max(
          0,
          options.findIndex(([value]) => value === state[key]),
        );
      };
      select.name = key;
      show();
      onChange(key, show);
      return field;
    },
    /** Goes to an instant, in the playback if there is one, or else in its round or on the timeline. */
    watch(time) {
      const target = part("playback") ?? (roundAt(time) && part("rounds")) ?? part("timeline");
      const section = target?.dataset.part ?? null;
      update({ time: data.playback ? leadUpTo(time) : time, section, events: null, recap: null }, true);
      target?.scrollIntoView();
      target?.querySelector("canvas[tabindex]")?.focus({ preventScroll: true });
    },
  };
}
