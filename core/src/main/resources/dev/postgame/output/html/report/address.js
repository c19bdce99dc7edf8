import { goToSection } from "common/frame.js";
import { CHOICES } from "report/state.js";

/** Browsers refuse to rewrite the address at the rate of a playback. */
const PAUSE_MS = 200;

/** Keeps the state in the address's fragment, so that a view can be shared, and Back returns to the one before. */
export function followAddress({ state, start, update, onChange, part, signal }, isResumed) {
  let timer = 0;
  let zoomed = false;
  let loading = false;

  function fragment() {
    const range = state.range.map(Math.round).join("-");
    const parts = new URLSearchParams([
      ...(state.time === start.time ? [] : [["t", Math.round(state.time)]]),
      ...(range === start.range.join("-") ? [] : [["range", range]]),
      ...CHOICES.filter((key) => state[key] != null).map((key) => [key, state[key]]),
    ]).toString();
    return parts && `#${parts}`;
  }

  function load(keys) {
    const parts = new URLSearchParams(location.hash.slice(1));
    const range = parts.get("range")?.match(/^(\d+)-(\d+)$/);
    settle();
    loading = true;
    update({
      ...Object.fromEntries(keys.map((key) => [key, parts.get(key)])),
      time: parts.has("t") ? Number(parts.get("t")) || 0 : start.time,
      range: range ? range.slice(1).map(Number) : start.range,
    });
    loading = false;
  }

  function settle() {
    clearTimeout(timer);
    [timer, zoomed] = [0, false];
  }

  /** An entry's `trail` has the fragments before it, back to the last one with no dialog. */
  function save(isStep) {
    settle();
    const trail = history.state?.trail ?? [];
    const next = fragment();
    const address = next || location.pathname + location.search;
    const inDialog = state.events != null || state.recap != null;
    if (isStep && trail.includes(next)) {
      history.go(trail.indexOf(next) - trail.length);
    } else if (isStep && (inDialog || trail.length === 0)) {
      history.pushState({ trail: inDialog ? [...trail, location.hash] : [] }, "", address);
    } else {
      history.replaceState({ trail: inDialog ? trail : [] }, "", address);
    }
  }

  /** The plots get their heights a frame or two after the page is laid out. */
  function showSection() {
    const target = /^[\w-]+$/.test(state.section ?? "") && state.section;
    const later = (action) => requestAnimationFrame(() => requestAnimationFrame(action));
    later(() => later(() => target && part(target) && goToSection(part(target))));
  }

  if (isResumed) {
    save(false);
  } else {
    load(CHOICES);
    showSection();
  }
  addEventListener(
    "popstate",
    () => {
      load(CHOICES.filter((key) => key !== "theme"));
      if (history.state == null) {
        showSection();
      }
    },
    { signal },
  );
  signal.addEventListener("abort", settle);
  onChange("any", ({ keys, isStep }) => {
    if (loading) {
      return;
    }
    if (isStep) {
      save(true);
      return;
    }
    // A pinch is one step, however long it takes.
    if (keys.includes("range")) {
      settle();
      zoomed = true;
    }
    timer ||= setTimeout(() => save(zoomed), PAUSE_MS);
  });
}
