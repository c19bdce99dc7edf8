import { button, choice, el } from "common/dom.js";
import { clock } from "common/format.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const STEP_MS = 5000;
const LEAD_MS = 2000;

/** The controls that move the time, and a handler for the same by keyboard. */
export function transport({ data, state, setTime, onChange, signal }) {
  let frame = null;
  const play = button("Play", toggle, { "data-part": "play" });
  const slider = el("input", {
    "data-part": "scrub",
    type: "range",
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
      setTime(0);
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
  const keys = {
    " ": toggle,
    ArrowLeft: () => setTime(state.time - STEP_MS),
    ArrowRight: () => setTime(state.time + STEP_MS),
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    p: previousMoment,
    n: nextMoment,
  };
  const stops = () => data.moments.map((moment) => Math.max(0, moment.t - LEAD_MS));

  function previousMoment() {
    setTime(stops().findLast((stop) => stop < state.time - 500) ?? 0);
  }

  function nextMoment() {
    setTime(stops().find((stop) => stop > state.time) ?? state.time);
  }

  function onKey(event) {
    const ownsKey = event.target.matches("select") || (event.key === " " && event.target.matches("button"));
    if (keys[event.key] && !ownsKey && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      keys[event.key]();
    }
  }
  show(state.time);
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  onChange("time", show);
  const jumps =
    data.moments.length > 0 &&
    el(
      "div.buttons",
      {},
      button("‹ Moment", previousMoment, { "aria-label": "Previous moment" }),
      button("Moment ›", nextMoment, { "aria-label": "Next moment" }),
    );
  return { onKey, element: el("div.transport", {}, play, slider, readout, jumps, speed) };
}
