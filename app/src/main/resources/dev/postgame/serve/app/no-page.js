import { get, pause } from "app/api.js";
import { notice, openScreen } from "app/screen.js";
import { el } from "common/dom.js";

const POLL_MS = 300;

/** Stands in for a page of the site while that is being made, or while there is no match. */
export function mount(root, data) {
  const page = openScreen(root, data);
  if (data.behind) {
    page.main.append(
      notice(
        "Making this page",
        "It opens by itself in a moment.",
        el("progress", { "aria-label": "Making this page" }),
      ),
    );
    reloadWhenMade(page.signal);
  } else {
    const text = "Standings, players, teams and maps appear here once you have added some logs.";
    page.main.append(notice("No matches yet", text, el("a.action", { href: "/" }, "Add logs")));
  }
  return page.unmount;
}

async function reloadWhenMade(signal) {
  const first = await get("/app/status", signal);
  for (let now = first; now.behind && now.edition === first.edition; now = await get("/app/status", signal)) {
    await pause(POLL_MS);
  }
  location.reload();
}
