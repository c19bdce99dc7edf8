import { choice, el, fill } from "common/dom.js";
import { cellText, heading, isNumeric } from "common/format.js";
import { section } from "common/frame.js";
import { records } from "common/table.js";
import { OUTCOMES } from "site/labels.js";
import { svg } from "site/svg.js";

const HEIGHT = 220;
const MARGIN = { left: 52, right: 8, top: 10, bottom: 22 };
const LEAST_STEP = 5;
const MOST_BAR = 26;
const AVERAGED = 5;
const RATING = "season_rating";

/** A figure from match to match: the rating with its uncertainty, or any other as bars with a running mean. */
export function formSection(page) {
  const { data } = page;
  const matches = records(data.matches).reverse();
  const columns = data.matches.columns
    .filter((column) => column.primary && isNumeric(column))
    .filter((column) => matches.filter((match) => match[column.key] != null).length > 1)
    .sort((a, b) => (b.key === RATING) - (a.key === RATING));
  if (columns.length === 0 || data.kind === "maps") {
    return null;
  }
  let [column] = columns;
  const holder = el("div.form");
  const redraw = () => fill(holder, chart(page, column, matches, holder.clientWidth));
  page.onRelayout(holder, redraw);
  const chooser = choice(
    "Figure",
    columns.map((each, i) => [i, heading(each)]),
    (i) => {
      column = columns[i];
      redraw();
    },
  );
  return section("form", "Form", holder, chooser);
}

function chart({ pageOf }, column, all, width) {
  const room = Math.max(LEAST_STEP, width - MARGIN.left - MARGIN.right);
  const matches = all.filter((match) => match[column.key] != null).slice(-Math.floor(room / LEAST_STEP));
  const values = matches.map((match) => match[column.key]);
  const isRating = column.key === RATING;
  const range = (sign) => matches.map((match, i) => values[i] + sign * 2 * match[`${RATING}_deviation`]);
  const ticks = ticksOver(isRating ? [...range(-1), ...range(1)] : [0, ...values]);
  const step = room / matches.length;
  const x = (i) => MARGIN.left + (i + 0.5) * step;
  const y = (value) =>
    MARGIN.top + ((ticks.at(-1) - value) / (ticks.at(-1) - ticks[0])) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const points = (some) => some.map((value, i) => `${x(i)},${y(value)}`);
  const bar = Math.min(MOST_BAR, step * 0.72);

  const marks = matches.map((match, i) => {
    const { text, href } = pageOf("matches", match.report);
    const shape = isRating
      ? svg("circle", { cx: x(i), cy: y(values[i]), r: Math.min(4, step / 2) })
      : svg("rect", {
          x: x(i) - bar / 2,
          width: bar,
          y: Math.min(y(0), y(values[i])),
          height: Math.max(1, Math.abs(y(values[i]) - y(0))),
          rx: 2,
        });
    const tip = [text, OUTCOMES[match.outcome], `${heading(column)} ${cellText(column, values[i])}`].filter(
      Boolean,
    );
    return svg(
      "a",
      { href, class: match.outcome ?? "open", tabindex: -1 },
      svg("title", {}, tip.join(" · ")),
      svg("rect", { class: "reach", x: x(i) - step / 2, width: step, y: 0, height: HEIGHT - MARGIN.bottom }),
      shape,
    );
  });
  const line = svg("polyline", {
    class: "line",
    points: points(isRating ? values : runningMean(values)).join(" "),
  });
  const band =
    isRating &&
    svg("polygon", {
      class: "band",
      points: [...points(range(1)), ...points(range(-1)).reverse()].join(" "),
    });
  const grid = ticks.map((tick) => [
    svg("line", { x1: MARGIN.left, x2: width - MARGIN.right, y1: y(tick), y2: y(tick) }),
    svg("text", { x: MARGIN.left - 8, y: y(tick) + 4, "text-anchor": "end" }, cellText(column, tick)),
  ]);
  const ends = [
    svg("text", { x: MARGIN.left, y: HEIGHT - 4 }, matches[0].started_at?.slice(0, 10) ?? "earlier"),
    svg(
      "text",
      { x: width - MARGIN.right, y: HEIGHT - 4, "text-anchor": "end" },
      matches.at(-1).started_at?.slice(0, 10) ?? "later",
    ),
  ];
  const label = `${heading(column)} in the latest ${matches.length} matches`;
  return [
    svg(
      "svg",
      { width, height: HEIGHT, role: "img", "aria-label": label },
      grid,
      ends,
      isRating ? [band, line, marks] : [marks, line],
    ),
    legend(
      matches,
      isRating ? "The band is the rating's 95% range." : `The line is the mean of ${AVERAGED} matches.`,
    ),
  ];
}

function legend(matches, note) {
  const met = Object.entries(OUTCOMES).filter(([outcome]) =>
    matches.some((match) => match.outcome === outcome),
  );
  return el(
    "p.legend",
    {},
    met.map(([outcome, text]) => el("span", {}, el(`span.swatch.${outcome}`), text)),
    note,
  );
}

function runningMean(values) {
  return values.map((_value, i) => {
    const some = values.slice(Math.max(0, i + 1 - AVERAGED), i + 1);
    return some.reduce((sum, value) => sum + value) / some.length;
  });
}

/** Returns about five round numbers that span the values. */
function ticksOver(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max((high - low || 1) / 5, values.every(Number.isInteger) ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.max(1, Math.ceil(high / step) - first) + 1 },
    (_tick, i) => (first + i) * step,
  );
}
