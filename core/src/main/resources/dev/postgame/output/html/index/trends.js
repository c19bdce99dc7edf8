import { choice, el } from "common/dom.js";
import { cellText } from "common/format.js";
import { svg } from "site/svg.js";

const WIDTH = 120;
const HEIGHT = 22;

/** Returns a last column for a table of totals, with a line for each row's figure from match to match, and a choice of figure. */
export function trendColumn(table, allTrends, onChoice) {
  const trends = new Map(
    allTrends.filter((trend) => trend.table === table.key).map((trend) => [trend.id, trend.values]),
  );
  const series = (column) => [...trends.values()].map((values) => values[column.key]).filter(Boolean);
  const columns = table.columns.filter((each) => series(each).some((values) => values.length > 1));
  if (columns.length === 0) {
    return {};
  }
  let column;
  let top;
  const choose = (index) => {
    column = columns[index];
    top =
      series(column).reduce(
        (most, values) => values.reduce((high, value) => Math.max(high, value), most),
        0,
      ) || 1;
  };
  choose(0);
  return {
    chooser: choice(
      "Trend",
      columns.map((each, i) => [i, each.label]),
      (index) => {
        choose(index);
        onChoice();
      },
    ),
    extra: {
      heading: "Latest matches",
      cell: (row) => sparkline(trends.get(row.id)?.[column.key] ?? [], top, column),
    },
  };
}

/** All rows share one scale, from 0 to `top`. */
function sparkline(values, top, column) {
  const points = values.map(
    (value, i) => `${(i / Math.max(1, values.length - 1)) * WIDTH},${HEIGHT - (value / top) * HEIGHT}`,
  );
  const line = svg("polyline", { points: [points[0], ...points].join(" ") });
  const picture = svg("svg", { viewBox: `-2 -2 ${WIDTH + 4} ${HEIGHT + 4}` }, line);
  const text = `${column.label}: ${values.map((value) => cellText(column, value)).join(", ")}`;
  return values.length > 0 && el("span.trend", { role: "img", title: text, "aria-label": text }, picture);
}
