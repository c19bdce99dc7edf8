import { button, el, swatch } from "common/dom.js";
import { cellText, clock, counted, heading, instant, number } from "common/format.js";
import { nameLink } from "common/links.js";
import { warningCount } from "common/problems.js";
import { chanceChart, clockTicks } from "report/chance.js";

const MOST_TEAMS = 4;
const STAND_OUTS = 4;

/** The problems that make a match's figures partial. */
const GAPS = ["no-start", "log-stops"];

/** The top of the page: who won, why, and who stood out. */
export function glance(page) {
  const cards = standOuts(page);
  return el(
    "header.glance",
    {},
    el("div.headline", {}, titles(page), scoreboard(page)),
    corrections(page.data),
    gaps(page),
    el("div.story", {}, sentences(page), chance(page)),
    cards.length > 0 && el("div.stand-outs", {}, el("h2", {}, "Stand-outs"), el("ul.cards", {}, cards)),
  );
}

function titles(page) {
  const { data } = page;
  const facts = [
    data.game,
    data.map && nameLink(data.map, page.pageOf("maps", data.map)),
    data.duration != null && clock(data.duration),
    instant(data.startedAt),
  ].filter(Boolean);
  return el(
    "hgroup",
    {},
    el("h1", {}, data.id),
    data.result && el(data.unfinished ? "p.result.unfinished" : "p.result", {}, data.result),
    el(
      "p.facts",
      {},
      el(
        "span",
        {},
        facts.map((fact, i) => [i > 0 && " · ", fact]),
      ),
      trustBadge(page),
    ),
  );
}

/** What a person changed or attached, which the result above may rest on. */
function corrections({ details }) {
  const { corrected, note, video } = Object.fromEntries(details.map(([key, , value]) => [key, value]));
  const watch = /^https?:/i.test(video)
    ? el("a", { href: video, rel: "noreferrer" }, "Watch the video")
    : video;
  return (
    corrected &&
    el(
      "div.corrections",
      {},
      el("p.aside", {}, el("span.badge.warning", {}, "Corrected"), " ", corrected),
      (note || video) && el("p", {}, note, " ", watch),
    )
  );
}

/** Says which logs are missing or cut short, before any figure is read. */
function gaps({ data }) {
  const missing = data.details.find(([key, , value]) => key === "missing_logs" && value);
  const cut = data.problems.listed.filter((problem) => GAPS.includes(problem.code));
  const lines = [
    missing && [
      el("b", {}, `${missing[1]}: `),
      `${missing[2]}. Their figures are only what the other logs saw.`,
    ],
    cut.length === 1 && [el("b", {}, `${cut[0].file}: `), `${cut[0].message}.`],
    cut.length > 1 && [
      el("b", {}, `${cut.length} logs are cut short, `),
      "so some figures are partial. Problems lists them.",
    ],
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    el(
      "ul.notice",
      {},
      lines.map((line) => el("li", {}, line)),
    )
  );
}

function sentences({ data, watch, videosOf }) {
  const item = ({ t, text, kind }, i) =>
    el(
      "li",
      {},
      el("span.pin", { "aria-hidden": "true" }, i + 1),
      data.duration > 0
        ? el(
            "a",
            {
              href: `#t=${t}`,
              onclick(event) {
                event.preventDefault();
                watch(t);
              },
            },
            text,
            el("span.aside", {}, ` ▸\u00a0${clock(t)}`),
          )
        : text,
      kind !== "result" && videosOf(t),
    );
  // The result alone is in the headline already.
  return (
    data.story.sentences.some(({ kind }) => kind !== "result") &&
    el("div", {}, el("h2", {}, "How it went"), el("ol.sentences", {}, data.story.sentences.map(item)))
  );
}

function chance(page) {
  const { data, rounds, watch } = page;
  if (data.win_probability.length === 0 || !(data.duration > 0)) {
    return null;
  }
  const chart = chanceChart(page, "Chance to win", 220, watch);
  const roundTicks = (most) =>
    rounds
      .filter((_round, i) => i % Math.ceil(rounds.length / most) === 0)
      .map(({ t, round }) => [t, `R${round}`]);
  chart.show({
    points: data.win_probability,
    from: 0,
    to: data.duration,
    ticks: (most) => (rounds.length > 2 ? roundTicks(most) : clockTicks(0, data.duration, most)),
    pins: data.story.sentences.map((sentence, i) => ({ ...sentence, label: i + 1 })),
  });
  chart.element.append(el("details.aside", {}, el("summary", {}, "What this rests on"), data.story.method));
  return chart.element;
}

function trustBadge({ data, part }) {
  const count = warningCount(data.problems);
  return count === 0
    ? el("span.badge", {}, "No warnings")
    : button(counted(count, "warning", "warnings"), () => part("problems").scrollIntoView(), {
        class: "badge warning",
      });
}

function scoreboard({ data, teams, pageOf }) {
  const all = [...teams.values()];
  const shown =
    all.length > 2 ? all.sort((a, b) => (b.score ?? 0) - (a.score ?? 0)).slice(0, MOST_TEAMS) : all;
  const shootout = all.some((team) => team.shootout_goals > 0);
  return (
    shown.length > 0 &&
    el(
      "ul.scoreboard",
      {},
      shown.map((team) =>
        el(
          team.id === data.winner ? "li.winner" : "li",
          { "--colour": team.colour },
          el("span.team", {}, nameLink(team.name, pageOf("teams", team.id))),
          team.score != null && el("b.score", {}, number(team.score)),
          shootout && el("span.aside", {}, `${number(team.shootout_goals ?? 0)} in the shoot-out`),
          team.id === data.winner && el("span.won", {}, "Winner"),
        ),
      ),
    )
  );
}

function standOuts(page) {
  const { data, players } = page;
  return data.story.stand_outs
    .map((best) => [
      data.players.columns.find((column) => column.key === best.column),
      best.players.map((id) => players.get(id)).filter(Boolean),
    ])
    .filter(([column, leaders]) => column && leaders.length > 0)
    .slice(0, STAND_OUTS)
    .map(([column, leaders]) => card(page, column, leaders));
}

function card({ playerColour, evidenceOpener, pageOf }, column, [leader, ...tied]) {
  const value = cellText(column, leader[column.key]);
  const open = evidenceOpener(column, leader.id);
  return el(
    "li",
    { title: column.definition },
    el("span.aside", {}, heading(column)),
    el("b", {}, open ? button(value, open, { class: "cell" }) : value),
    el(
      "span",
      {},
      swatch(playerColour(leader.id)),
      nameLink(leader.name ?? leader.id, pageOf("players", leader.id)),
      tied.length > 0 && el("span.aside", {}, `\u00a0+${tied.length}`),
    ),
  );
}
