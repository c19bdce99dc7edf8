import { button, choice, el } from "common/dom.js";
import { clock, words } from "common/format.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const STEP_MS = 5000;

/** Going back from just after a stop leads to the one before it. */
const GRACE_MS = 500;

/** The controls that move the time, and the same by key. */
export function transport({ data, state, setTime, onChange, signal, rounds, leadUpTo, opening }) {
  let frame = null;
  const play = button("Play", toggle, { "data-part": "play" });
  const slider = el("input", {
    "data-part": "scrub",
    type: "range",
    autocomplete: "off",
    min: 0,
    max: data.duration,
    "aria-label": "Time",
    oninput: () => setTime(Number(slider.value)),
  });
  const readout = el("output.clock", { "data-part": "clock", "aria-live": "off" });
  const speed = choice(
    "Speed",
    SPEEDS.map((each) => [each, `${each}×`]),
    () => {},
  );
  const speeds = Object.assign(speed.querySelector("select"), { value: 1 });

  function toggle() {
    cancelAnimationFrame(frame);
    if (frame == null && state.time >= data.duration) {
      setTime(opening);
    }
    frame = frame == null ? requestAnimationFrame((now) => advance(now, now)) : null;
    play.textContent = frame == null ? "Play" : "Pause";
  }
  function advance(before, now) {
    setTime(state.time + (now - before) * speeds.value);
    frame = requestAnimationFrame((later) => advance(now, later));
    if (state.time >= data.duration) {
      toggle();
    }
  }
  function show(time) {
    slider.value = time;
    slider.ariaValueText = clock(time);
    readout.textContent = `${clock(time)} / ${clock(data.duration)}`;
  }
  const changeSpeed = (by) =>
    Object.assign(speeds, {
      selectedIndex: Math.max(0, Math.min(SPEEDS.length - 1, speeds.selectedIndex + by)),
    });
  function stepper(noun, stops) {
    const back = () => setTime(stops.findLast((stop) => stop < state.time - GRACE_MS) ?? 0);
    const on = () => setTime(stops.find((stop) => stop > state.time) ?? state.time);
    const buttons = el(
      "div.buttons",
      {},
      button(`‹ ${words(noun)}`, back, { "aria-label": `Previous ${noun}` }),
      button(`${words(noun)} ›`, on, { "aria-label": `Next ${noun}` }),
    );
    return { back, on, buttons: stops.length > 0 && buttons };
  }
  const byMoment = stepper(
    "moment",
    data.moments.map((moment) => leadUpTo(moment.t)),
  );
  const byRound = stepper(
    "round",
    rounds.map((round) => Math.max(opening, round.t)),
  );
  const keys = new Map([
    [" ", toggle],
    ["k", toggle],
    ["arrowleft", () => setTime(state.time - STEP_MS)],
    ["arrowright", () => setTime(state.time + STEP_MS)],
    ["-", () => changeSpeed(-1)],
    ["+", () => changeSpeed(1)],
    ["=", () => changeSpeed(1)],
    ["p", byMoment.back],
    ["n", byMoment.on],
    [",", byRound.back],
    [".", byRound.on],
  ]);
  show(state.time);
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  onChange("time", show);
  return {
    keys,
    element: el("div.transport", {}, play, slider, readout, byRound.buttons, byMoment.buttons, speed),
  };
}
