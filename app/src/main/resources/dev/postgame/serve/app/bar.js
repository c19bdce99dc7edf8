import { get, pause, post } from "app/api.js";
import { button, el, fill } from "common/dom.js";

const BUSY_POLL_MS = 700;
const IDLE_POLL_MS = 2500;

/** The app's bar. Unmounting a page empties the body, so whoever mounts another prepends this again. */
export const bar = el("header.app-bar");

/** The place in the bar for a screen's own buttons. */
export const barTools = el("span.app-tools");

const status = el("span.app-status", { role: "status" });
let quitting = false;

export function showBar({ links, edition }) {
  const top = (path) => path.split("/")[1];
  const link = ([text, href]) =>
    el("a", { href, "aria-current": top(href) === top(location.pathname) && "page" }, text);
  fill(
    bar,
    el(
      "div",
      {},
      el(
        "a.app-name",
        { href: "/" },
        el("img", { src: new URL("icon.svg", import.meta.url), alt: "" }),
        el("b", {}, "Postgame"),
      ),
      el("div.app-links", { role: "navigation", "aria-label": "App" }, links.map(link)),
      status,
      barTools,
      button("Quit", quit, { "data-part": "quit" }),
    ),
  );
  document.body.prepend(bar);
  watch(edition);
}

async function quit() {
  const { tasks } = await get("/app/status").catch(() => ({ tasks: [] }));
  if (tasks.length > 0 && !confirm(`${tasks[0].title} is under way. Cancel it, and quit?`)) {
    return;
  }
  quitting = true;
  await post("/app/quit").catch(() => {});
  const text = "Your matches are kept for the next time. You can close this tab.";
  fill(
    document.body,
    el("main.screen", {}, el("section.lone", {}, el("h1", {}, "Postgame has quit"), el("p", {}, text))),
  );
}

/** Tells of work under way, and of a newer edition than that of a site's page. */
async function watch(edition) {
  for (let busy = true; ; ) {
    await pause(busy ? BUSY_POLL_MS : IDLE_POLL_MS);
    if (quitting) {
      return;
    }
    if (!document.hidden) {
      try {
        const now = await get("/app/status");
        busy = now.tasks.length > 0 || now.behind;
        tell(...news(now, edition));
      } catch {
        tell("Postgame has stopped", "span.error");
      }
    }
  }
}

function news({ tasks: [task], behind, failure, edition }, shown) {
  if (task) {
    const share = task.total_bytes > 0 ? ` ${Math.floor((100 * task.read_bytes) / task.total_bytes)}%` : "";
    return [`${task.title}…${share}`, "a", { href: "/" }];
  }
  if (behind) {
    return ["Updating the pages…", "span"];
  }
  if (failure) {
    return [`The pages are out of date: ${failure}`, "span.error", { title: failure }];
  }
  return shown != null && edition > shown
    ? ["Show the latest", "button", { onclick: () => location.reload() }]
    : [""];
}

function tell(text, tag, attributes) {
  if (status.textContent !== text) {
    fill(status, text && el(tag, attributes, text));
  }
}
