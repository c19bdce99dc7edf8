import { get, pause } from "app/api.js";
import { notice, openScreen } from "app/screen.js";
import { el } from "common/dom.js";

const POLL_MS = 300;

/** Stands in for a page of the site while that is being made, or while there is no match. */
export function mount(root, data) {
  const page = openScreen(root, data);
  if (data.behind) {
    const bar = el("progress", { "aria-label": "Making the pages", max: data.matches });
    page.main.append(notice("Making the pages", "This one opens by itself when they are ready.", bar));
    // The app's bar tells of an app that has stopped.
    reloadWhenMade(page, bar).catch(() => bar.remove());
  } else {
    const text = "Standings, players, teams and maps appear here once you have added some logs.";
    page.main.append(notice("No matches yet", text, el("a.action", { href: "/" }, "Add logs")));
  }
  return page.unmount;
}

async function reloadWhenMade({ data, signal }, bar) {
  for (;;) {
    const now = await get("/app/status", signal);
    if (!now.behind || now.edition > data.edition) {
      return location.reload();
    }
    bar.value = now.matches_done;
    await pause(POLL_MS);
  }
}
