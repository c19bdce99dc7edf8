import { button, choice, el, fill, paged, swatch } from "common/dom.js";
import { clock, words } from "common/format.js";
import { section } from "common/frame.js";

const kindsOf = (moments) => [...new Set(moments.map((moment) => moment.kind))];

export function momentItem({ watch, playerColour, recapAt, showRecap }, moment) {
  const recap = recapAt(moment.t, moment.players.slice(-1));
  return el(
    "li",
    {},
    button(clock(moment.t), () => watch(moment.t), { class: "cell time", title: "Go to this moment" }),
    el("span.kind", {}, words(moment.kind)),
    el("span.text", {}, moment.players.length > 0 && swatch(playerColour(moment.players[0])), moment.text),
    recap && moment.t === moment.end && button("What led to it", () => showRecap(recap), { class: "lead" }),
  );
}

/** Picks the moments that tell the story: some of each kind, the rarest kinds first, and the latest of each. */
export function storyMoments({ data }, count) {
  const byKind = kindsOf(data.moments)
    .map((kind) => data.moments.filter((moment) => moment.kind === kind))
    .sort((a, b) => a.length - b.length);
  const ranked = byKind.flatMap((moments) =>
    moments
      .slice(-count)
      .reverse()
      .map((moment, rank) => ({ moment, rank })),
  );
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ moment }) => moment)
    .sort((a, b) => a.t - b.t);
}

export function momentsSection(page) {
  const { data } = page;
  const kinds = kindsOf(data.moments);
  const list = el("ol.moments.columns");
  const footer = el("div.under");
  const show = (kind) =>
    fill(
      footer,
      paged(
        data.moments.filter((moment) => !kind || moment.kind === kind),
        16,
        (some) =>
          fill(
            list,
            some.map((each) => momentItem(page, each)),
          ),
      ),
    );
  show("");
  return section(
    "moments",
    "Moments",
    kinds.length > 0 && el("div", {}, list, footer),
    kinds.length > 1 && choice("Kind", [["", "All"], ...kinds.map((kind) => [kind, words(kind)])], show),
  );
}
