import { button, choice, el, fill, paged, swatch } from "common/dom.js";
import { clock, words } from "common/format.js";
import { section } from "common/frame.js";

const kindsOf = (moments) => [...new Set(moments.map((moment) => moment.kind))];

function momentItem({ watch, playerColour, recapAt, showRecap, videosOf }, moment) {
  const recap = recapAt(moment.t, moment.players.slice(-1));
  return el(
    "li",
    {},
    button(clock(moment.t), () => watch(moment.t), { class: "cell time", title: "Go to this moment" }),
    el("span.kind", {}, words(moment.kind)),
    el("span.text", {}, moment.players.length > 0 && swatch(playerColour(moment.players[0])), moment.text),
    recap && moment.t === moment.end && button("What led to it", () => showRecap(recap), { class: "lead" }),
    videosOf(moment.t),
    weight(moment.importance),
  );
}

function weight(importance) {
  const text = `Importance ${Math.round(importance * 100)}%`;
  return (
    importance != null &&
    el("span.weight", { "--share": Math.sqrt(importance), role: "img", title: text, "aria-label": text })
  );
}

export function momentsSection(page) {
  const { data } = page;
  const kinds = kindsOf(data.moments);
  const list = el("ol.moments.columns");
  const footer = el("div.under");
  const view = { kind: "", order: "" };
  function show(change) {
    Object.assign(view, change);
    const chosen = data.moments.filter((moment) => !view.kind || moment.kind === view.kind);
    if (view.order) {
      chosen.sort((a, b) => b.importance - a.importance);
    }
    fill(
      footer,
      paged(chosen, 16, (some) =>
        fill(
          list,
          some.map((each) => momentItem(page, each)),
        ),
      ),
    );
  }
  show({});
  return section(
    "moments",
    "Moments",
    kinds.length > 0 && el("div", {}, list, footer),
    kinds.length > 1 &&
      choice("Kind", [["", "All"], ...kinds.map((kind) => [kind, words(kind)])], (kind) => show({ kind })),
    data.moments.some((moment) => moment.importance > 0) &&
      choice(
        "Order",
        [
          ["", "By time"],
          ["importance", "By importance"],
        ],
        (order) => show({ order }),
      ),
  );
}
