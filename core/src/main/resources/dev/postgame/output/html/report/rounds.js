import { button, el, fill, swatch } from "common/dom.js";
import { clock, number, words } from "common/format.js";
import { section } from "common/frame.js";
import { chanceChart, clockTicks } from "report/chance.js";
import { tableOf } from "report/match-tables.js";

const MOST_IN_STRIP = 60;

/** A strip of the rounds, and the account of the one that the page's time is in. */
export function roundsSection(page) {
  const { data, state, onChange, rounds, roundAt, watch, update } = page;
  if (rounds.length === 0) {
    return null;
  }
  const strip = el("div.round-strip", { role: "group", "aria-label": "Rounds" });
  const title = el("h3");
  const plays = el("ol.moments.plays");
  const chart = chanceChart(page, "Chance to win the round", 190, watch);
  let shown = null;
  let stripFrom = null;

  function show() {
    const round = roundAt(state.time) ?? rounds[0];
    if (round !== shown) {
      shown = round;
      showStrip(round);
      fill(title, outcome(page, round));
      fill(
        plays,
        round.plays.map((play) => playItem(page, round, play)),
      );
      const points = data.round_probability.filter((point) => point.round === round.round);
      const to = Math.max(round.t + 1, round.end ?? points.at(-1)?.t ?? 0);
      chart.element.hidden = points.length === 0;
      if (points.length > 0) {
        chart.show({ points, from: round.t, to, ticks: (most) => clockTicks(round.t, to, most) });
      }
    }
    const latest = round.plays.findLast((play) => play.t <= state.time)?.t;
    round.plays.forEach((play, i) => {
      plays.children[i].classList.toggle("current", play.t === latest);
    });
  }

  /** A very long match shows the stretch that has the round, and a way to those on either side. */
  function showStrip(round) {
    const from = Math.floor(rounds.indexOf(round) / MOST_IN_STRIP) * MOST_IN_STRIP;
    const go = (other) => () => update({ time: other.t }, true);
    const [earlier, later] = [rounds[from - 1], rounds[from + MOST_IN_STRIP]];
    if (from !== stripFrom) {
      stripFrom = from;
      fill(
        strip,
        earlier && button("‹", go(earlier), { "aria-label": "Earlier rounds" }),
        rounds.slice(from, from + MOST_IN_STRIP).map((each) => roundButton(page, each, go(each))),
        later && button("›", go(later), { "aria-label": "Later rounds" }),
      );
    }
    for (const each of strip.querySelectorAll("[data-round]")) {
      each.ariaPressed = Number(each.dataset.round) === round.round;
    }
  }

  show();
  onChange("time", show);
  const table = data.tables.find((each) => each.key === "rounds");
  return section(
    "rounds",
    "Rounds",
    el(
      "div",
      {},
      strip,
      title,
      el("div.round", {}, plays, chart.element),
      table &&
        el(
          "details.under-table",
          {},
          el("summary", {}, "All rounds as a table"),
          tableOf(page, table).element,
        ),
    ),
    data.playback && button("Watch this round", () => watch(shown.t)),
  );
}

function roundButton({ teamName, teamColour }, round, go) {
  const won = round.winner == null ? "no winner" : `won by ${teamName(round.winner)}`;
  const text = [`Round ${round.round}`, won, round.how].filter(Boolean).join(", ");
  return button(round.round, go, {
    "data-round": round.round,
    "--colour": teamColour(round.winner),
    "aria-label": text,
    title: text,
  });
}

function outcome({ teams, teamName, teamColour, scoreAt }, round) {
  const order = [...teams.keys()].sort((a, b) => (b === round.winner) - (a === round.winner));
  const score = order.length === 2 && round.end != null ? order.map((id) => scoreAt(id, round.end)) : [null];
  const facts = [
    round.how,
    round.end != null && clock(round.end - round.t),
    !score.includes(null) && `now ${score.map((points) => number(points)).join(":")}`,
  ].filter(Boolean);
  return [
    `Round ${round.round}: `,
    round.winner == null
      ? round.end == null
        ? "not played to its end"
        : "no winner"
      : [swatch(teamColour(round.winner)), `${teamName(round.winner)} wins`],
    " ",
    el("span.aside", {}, facts.join(" · ")),
  ];
}

function playItem({ watch, playerColour, recapAt, showRecap }, round, play) {
  const victim = play.kind === "death" ? play.players[0] : play.players[1];
  const recap = victim != null && recapAt(play.t, [victim]);
  const swing = Math.round((play.importance ?? 0) * 100);
  return el(
    "li",
    { "data-kind": play.kind },
    button(clock(play.t - round.t), () => watch(play.t), { class: "cell time", title: "Go to this time" }),
    el(
      "span.text",
      {},
      play.players.length > 0 && swatch(playerColour(play.players[0])),
      recap
        ? button(play.text, () => showRecap(recap), { class: "quiet", title: "What led to it" })
        : play.text,
      play.kind !== "kill" && play.kind !== "death" && [" ", el("span.badge", {}, words(play.kind))],
    ),
    swing > 0 && el("span.aside", { title: "How far it moved the chance to win the round" }, `${swing}%`),
  );
}
