import { get, pause } from "app/api.js";
import { bar } from "app/bar.js";
import { failureNote, sentence } from "app/screen.js";
import { el, fill } from "common/dom.js";
import { noteChoices } from "live/choices.js";
import { followLive } from "live/events.js";
import { mount as mountReport } from "report/report.js";

/** The least time between two drawings. */
const REST_MS = 300;

/** Its players and teams may have no pages yet. */
const LINKS = { folder: "live", index: "/site/index.html" };

/** That a log has no end is nothing to warn of while it grows. */
const ENDLESS = ["no-end", "cut-off"];

/** Returns a report's data without what it says only because its log stops here. */
function soFar(data) {
  const { listed, counts } = data.problems;
  const stands = ({ code }) => !ENDLESS.includes(code);
  return {
    ...data,
    winner: null,
    result: null,
    story: { ...data.story, sentences: data.story.sentences.filter(({ kind }) => kind !== "result") },
    problems: {
      ...data.problems,
      listed: listed.filter(stands),
      counts: Object.fromEntries(Object.entries(counts).filter(([code]) => stands({ code }))),
    },
  };
}

/** A new drawing would break off a click, a drag, or a choice from a drop-down's list. */
const isBusy = () => document.querySelector("body:active, select:is(:open)") != null;

/** Shows a match's report, and draws it anew as its log grows. */
export function mount(root, { key }) {
  const life = new AbortController();
  const badge = el("p.live-state", { "data-part": "live", role: "status" });
  let unmountReport = null;
  let wanted = null;
  let shown = null;
  let drawing = false;

  function draw(data) {
    const restore = noteChoices(root);
    // Half a page would be too short for where the reader has scrolled to.
    root.style.minHeight = `${root.offsetHeight}px`;
    const view = unmountReport?.();
    unmountReport = mountReport(root, { ...data, links: LINKS }, view);
    root.prepend(bar);
    root.querySelector(".headline h1").after(badge);
    // The charts would otherwise wait a frame for their size, and the page would jump.
    root.dispatchEvent(new Event("themechange"));
    if (view) {
      restore();
    }
    root.style.minHeight = "";
  }

  async function catchUp() {
    drawing = true;
    try {
      while (shown !== wanted && !life.signal.aborted) {
        const version = wanted;
        const { data } = await get(`/app/live/matches/${key}`, life.signal);
        while (isBusy()) {
          await pause(REST_MS);
        }
        draw(version.startsWith("playing") ? soFar(data) : data);
        shown = version;
        await pause(REST_MS);
      }
    } catch (error) {
      if (error.status && unmountReport) {
        fill(badge, el("span.badge.warning", {}, "Gone"), sentence(error.message));
      } else if (error.status) {
        root.append(el("main.screen", {}, failureNote(error)));
      }
    }
    drawing = false;
  }

  followLive(life.signal, (now) => {
    const match = now?.matches.find((each) => each.key === key);
    tell(badge, now, match);
    wanted = now ? `${match?.playing ? "playing" : "over"} ${match?.version}` : wanted;
    if (!drawing) {
      catchUp();
    }
  });
  return () => {
    life.abort();
    unmountReport?.();
  };
}

function tell(badge, now, match) {
  const state = !now ? "lost" : !match ? "stored" : match.playing ? "playing" : "ended";
  if (badge.dataset.state !== state) {
    badge.dataset.state = state;
    const ended = el("span.badge", {}, "Ended");
    const storedPage = el("a", { href: location.pathname }, "Open it in the library");
    fill(
      badge,
      {
        playing: [el("span.live-mark", {}, "Live"), "This page follows the log."],
        ended: [ended, "It is being stored."],
        stored: [ended, storedPage],
        lost: [el("span.badge.warning", {}, "Not connected"), "Postgame does not answer."],
      }[state],
    );
  }
}
