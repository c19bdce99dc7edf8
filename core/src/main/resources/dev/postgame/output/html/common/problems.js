import { el } from "common/dom.js";
import { number } from "common/format.js";

const OPEN_UP_TO = 3;

function byCode(problems) {
  const rank = { error: 0, warning: 1, note: 2 };
  return Object.entries(problems.counts)
    .map(([code, count]) => {
      const listed = problems.listed
        .filter((problem) => problem.code === code)
        .sort((a, b) => rank[a.severity] - rank[b.severity]);
      return { code, count, listed, severity: listed[0]?.severity ?? "note" };
    })
    .sort((a, b) => rank[a.severity] - rank[b.severity]);
}

export function warningCount(problems) {
  return byCode(problems).reduce((sum, group) => sum + (group.severity === "note" ? 0 : group.count), 0);
}

/** Lists problems by kind, or returns nothing if there are none. `lead(problem)` goes before each. */
export function problemList(problems, lead) {
  return (
    problems.listed.length > 0 &&
    el(
      "div",
      {},
      byCode(problems).map(({ code, count, listed, severity }) =>
        el(
          "details.problem",
          { open: count <= OPEN_UP_TO && "" },
          el("summary", {}, el(`span.badge.${severity}`, {}, severity), ` ${code} × ${number(count)}`),
          el(
            "ul",
            {},
            listed.map((problem) => item(problem, lead?.(problem))),
            count > listed.length && el("li.aside", {}, `and ${number(count - listed.length)} more`),
          ),
        ),
      ),
    )
  );
}

function item({ file, line, message }, lead) {
  return el(
    "li",
    {},
    lead,
    file && [el("code", {}, line ? `${file}:${line}` : file), " "],
    message.charAt(0).toUpperCase() + message.slice(1),
  );
}
