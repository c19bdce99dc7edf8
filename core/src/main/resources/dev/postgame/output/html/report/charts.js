import { el } from "common/dom.js";
import { clock, number, UNKNOWN } from "common/format.js";
import { timePlot } from "report/plot.js";

const MOST_SERIES = 24;
/** Makes uPlot break a line all the way across a gap, whatever times the other series have in it. */
const WIDEN_GAPS = 2;
/** In pixels. */
const SHORTEST_LINE = 3;
const DASHES = [[], [7, 4], [2, 3], [10, 3, 2, 3]];
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });

export function chartView(page, chart) {
  const { state, onChange, playerName } = page;
  const holder = el("div.plot");
  const owner = el("span");
  const empty = el("p.aside");
  const rebuild = timePlot(page, holder, () => build(page, chart));
  function nameOwner() {
    const name = isPersonal(page, chart) ? playerName(state.player) : null;
    owner.textContent = name == null ? "" : `: ${name}`;
    holder.hidden = name != null && visible(page, chart).length === 0;
    empty.textContent = holder.hidden ? "The logs have none." : "";
  }
  nameOwner();
  if (chart.series.some((series) => series.player != null)) {
    onChange("player", () => {
      nameOwner();
      rebuild();
    });
  }
  return el(
    "figure",
    { "data-chart": chart.key },
    el("figcaption", {}, chart.title, owner, chart.unit && el("span.aside", {}, ` ${chart.unit}`)),
    holder,
    empty,
  );
}

const isPersonal = ({ state }, chart) =>
  state.player != null && chart.series.some((series) => series.player != null);

/** The selected player's series, if the chart is by player; or else the teams'; or else everyone's. */
function visible(page, chart) {
  const owner = isPersonal(page, chart) ? page.state.player : null;
  const own = chart.series.filter((series) => series.player === owner);
  return (owner == null && own.length === 0 ? chart.series : own).slice(0, MOST_SERIES);
}

function build(page, chart) {
  const { playerName, teamName, teamColour, spareColour, spareCount, resolve } = page;
  const shown = visible(page, chart);
  const labels = [...new Set(shown.map((series) => series.label))];
  const series = shown.map((each, i) => {
    const byTeam = each.player == null && each.team != null;
    const owner = each.player == null ? teamName(each.team) : playerName(each.player);
    return {
      label: [owner, each.label].filter(Boolean).join(": ") || chart.title,
      stroke: resolve(byTeam ? teamColour(each.team) : spareColour(i)),
      dash: DASHES[(byTeam ? labels.indexOf(each.label) : Math.floor(i / spareCount)) % DASHES.length],
      width: 2,
      points: { show: false, size: 5, filter: lonePoints },
      paths: chart.stepped ? uPlot.paths.stepped({ align: 1 }) : undefined,
      value: (_plot, value) => (value == null ? UNKNOWN : number(value)),
    };
  });
  const values =
    shown.length > 0
      ? uPlot.join(
          shown.map((each) => each.points),
          shown.map(() => [0, WIDEN_GAPS]),
        )
      : [[]];
  return {
    values: chart.stepped ? held(page, values) : values,
    options: {
      height: 170,
      scales: chart.unit === "%" ? { y: { range: (_plot, _least, most) => [0, Math.max(100, most)] } } : {},
      legend: {
        markers: {
          dash: (_plot, i) => ["solid", "dashed", "dotted", "double"][DASHES.indexOf(series[i - 1]?.dash)],
        },
      },
      series: [{ label: "Time", value: (_plot, time) => (time == null ? UNKNOWN : clock(time)) }, ...series],
      valueAxis: { space: 34, values: (_plot, ticks) => ticks.map(compact.format) },
    },
  };
}

/** Values between two gaps get a dot if their line would be too short to see. */
function lonePoints(plot, series) {
  const runs = [[]];
  plot.data[series].forEach((value, i) => {
    if (value === null) {
      runs.push([]);
    } else if (value !== undefined) {
      runs.at(-1).push(i);
    }
  });
  const x = (i) => plot.valToPos(plot.data[0][i], "x");
  return runs
    .filter((run) => run.length > 0 && x(run.at(-1)) - x(run[0]) < SHORTEST_LINE)
    .map(([first]) => first);
}

/** Carries each value forward, through the other series' times and to the end of the match. */
function held({ data }, [times, ...columns]) {
  const extended = times.at(-1) < data.duration ? [...times, data.duration] : times;
  return [
    extended,
    ...columns.map((column) => {
      let last = null;
      return extended.map((_time, i) => {
        last = column[i] === undefined ? last : column[i];
        return last;
      });
    }),
  ];
}
