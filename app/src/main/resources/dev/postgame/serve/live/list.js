import { post } from "app/api.js";
import { failureNote, notice, openScreen, sentence } from "app/screen.js";
import { button, el, fill } from "common/dom.js";
import { showCards } from "live/cards.js";
import { followLive } from "live/events.js";

function watchRow({ paths, remembered, errors }, send) {
  const [{ path }] = paths;
  const box = el("input", {
    type: "checkbox",
    checked: remembered && "",
    onchange: () => send(box.checked ? "remember" : "forget", path),
  });
  return el(
    "li",
    {},
    el(
      "div",
      {},
      paths.map((each) =>
        el("p.path", {}, each.path, !each.exists && el("span.badge.warning", {}, "Not there now")),
      ),
      errors.map((error) => el("p.error", {}, sentence(error))),
    ),
    el("label", {}, box, "At every start"),
    button("Stop", () => send("stop", path), { "aria-label": `Stop watching ${path}` }),
  );
}

function overlaySection(route) {
  const address = el("input", {
    readonly: "",
    value: new URL(route, location),
    "aria-label": "The overlay's address",
    onfocus: () => address.select(),
  });
  const copy = button("Copy", async () => {
    address.select();
    await navigator.clipboard?.writeText(address.value);
    copy.textContent = navigator.clipboard ? "Copied" : "Press Ctrl+C";
  });
  return el(
    "section",
    { "data-part": "overlay" },
    el("h2", {}, "Overlay for a stream"),
    el(
      "p",
      {},
      "The score and damage of the newest live match, on a transparent page that is empty between matches. In OBS, add a browser source of 640 × 360 with this address.",
    ),
    el("div.address", {}, address, copy, el("a", { href: route, target: "_blank" }, "Preview")),
    el(
      "p.aside",
      {},
      "Do not show this address on your stream: it has the token that lets a browser into Postgame. The token changes at each start, unless you set the environment variable POSTGAME_TOKEN.",
    ),
  );
}

function nothingLive(isWatching) {
  return isWatching
    ? notice(
        "Waiting for a match",
        "It appears here as soon as its log grows; in Counter-Strike, after the first round.",
      )
    : notice(
        "Nothing is being watched",
        "Press “Add and watch” under Add logs, if your game's folder is offered there. For any other folder, drop it on Postgame's icon or run “postgame serve FOLDER”. What you drop on a page of the app is only copied, and not watched.",
        el("a.action", { href: "/" }, "Go to Add logs"),
      );
}

/** Shows the matches under way, what is watched, and the overlay's address. */
export function mount(root, data) {
  const page = openScreen(root, data);
  const [failure, empty, cards, rows] = [el("div"), el("div"), el("div.live-cards"), el("ul.watches")];
  const watched = el("section", { "data-part": "watched", hidden: "" }, el("h2", {}, "Watching"), rows);
  const send = (action, path) =>
    post(`/app/live/${action}?path=${encodeURIComponent(path)}`).then(
      () => fill(failure),
      (error) => fill(failure, failureNote(error)),
    );
  let shown = null;
  followLive(page.signal, (now) => {
    // The bar tells of an app that has stopped.
    const { matches, watches } = now ?? { matches: [], watches: null };
    showCards(cards, matches);
    const look = JSON.stringify([matches.length > 0, watches]);
    if (watches && look !== shown) {
      shown = look;
      fill(empty, matches.length === 0 && nothingLive(watches.length > 0));
      fill(
        rows,
        watches.map((watch) => watchRow(watch, send)),
      );
      watched.hidden = watches.length === 0;
    }
  });
  page.main.classList.add("live");
  fill(page.main, failure, cards, empty, watched, overlaySection(data.overlay));
  return page.unmount;
}
