import { get, pause, post } from "app/api.js";
import { failureNote } from "app/screen.js";
import { button, el, fill } from "common/dom.js";
import { counted } from "common/format.js";

const FIRST_POLL_MS = 25;
const POLL_MS = 200;

/** Shows a bar with a Cancel button in an element, and returns a function that moves it. A null share is unknown. */
export function showProgress(place, title, cancel) {
  const bar = el("progress", { "aria-label": title });
  const words = el("span.aside");
  fill(
    place,
    el(
      "div.task",
      { role: "status" },
      el("div", {}, el("b", {}, title), words),
      bar,
      button("Cancel", cancel),
    ),
  );
  return (text, share) => {
    words.textContent = text;
    if (share == null) {
      bar.removeAttribute("value");
    } else {
      bar.value = share;
    }
  };
}

/**
 * Shows a task's progress in an element until it ends. `started` is what a route answered with
 * `task.describe()`, or a promise of that. Returns the result; or nothing, and the element then says why.
 */
export async function follow(place, started) {
  try {
    let task = await started;
    const address = `/app/tasks/${task.id}`;
    const move = showProgress(place, task.title, () => post(`${address}/cancel`).catch(() => {}));
    // Many tasks are brief, so the first looks come sooner.
    for (let wait = FIRST_POLL_MS; task.state === "running"; wait = Math.min(POLL_MS, wait + FIRST_POLL_MS)) {
      const matches = task.matches > 0 ? ` · ${counted(task.matches, "match", "matches")}` : "";
      move(task.step + matches, task.total_bytes > 0 ? task.read_bytes / task.total_bytes : null);
      await pause(wait);
      task = await get(address);
    }
    if (task.state === "failed") {
      throw new Error(task.error);
    }
    fill(
      place,
      task.state === "cancelled" && el("p.note", { role: "status" }, `${task.title} was cancelled.`),
    );
    return task.state === "done" ? (task.result ?? {}) : undefined;
  } catch (error) {
    fill(place, failureNote(error));
  }
}
