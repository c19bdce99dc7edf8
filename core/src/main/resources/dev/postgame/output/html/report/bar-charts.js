import { el, swatch } from "common/dom.js";
import { number } from "common/format.js";
import { section } from "common/frame.js";

export function barChartsSection(page) {
  const { data } = page;
  return section(
    "breakdown",
    "Breakdown",
    data.barCharts.length > 0 &&
      el(
        "div.bar-charts",
        {},
        data.barCharts.map((each) => barChart(page, each)),
      ),
  );
}

/** Charts in one unit share a scale, so that they can be compared. */
function largestIn({ data }, unit) {
  const bars = data.barCharts.filter((chart) => chart.unit === unit).flatMap((chart) => chart.bars);
  return bars.reduce((most, bar) => Math.max(most, ...bar.values), 0) || 1;
}

function barChart(page, chart) {
  // Not the teams' colours, which would say that a measure belongs to a team.
  const { playerName, spareColour: measureColour } = page;
  const largest = largestIn(page, chart.unit);
  const owner =
    chart.player == null || chart.title.includes(playerName(chart.player))
      ? ""
      : `${playerName(chart.player)}: `;
  const bar = (value, i) =>
    el(
      "div.length",
      { "--share": value / largest, "--colour": measureColour(i), title: chart.measures[i] },
      el("i"),
      number(value),
    );
  return el(
    "figure",
    {},
    el("figcaption", {}, owner + chart.title, chart.unit && el("span.aside", {}, ` ${chart.unit}`)),
    el(
      "p.legend",
      {},
      chart.measures.map((measure, i) => el("span.key", {}, swatch(measureColour(i)), measure)),
    ),
    el(
      "dl.bars",
      {},
      chart.bars.map(({ label, values }) => [el("dt", {}, label), el("dd", {}, values.map(bar))]),
    ),
  );
}
