import { el } from "common/dom.js";
import { section, showPage } from "common/frame.js";
import { openPage } from "common/page.js";
import { intervalsSection } from "compare/intervals.js";
import { mapsSection } from "compare/map-changes.js";

/** A change in a sentence, beside a bar for each group. */
function finding(change, groups, all) {
  // The bars of one metric share a scale.
  const alike = all.filter((other) => other.table === change.table && other.metric === change.metric);
  const largest = Math.max(...alike.flatMap(({ a, b }) => [Math.abs(a), Math.abs(b)]));
  const bar = (group, number) => [
    el("span.group", { title: groups[number] }, groups[number]),
    el("span.length", { "data-group": group, "--share": Math.abs(change[group]) / largest }),
    el("span.amount", {}, change.text[group]),
  ];
  return el(
    "li",
    { "data-verdict": change.verdict },
    el(
      "div",
      {},
      el("p.sentence", {}, change.sentence),
      el("p.aside", {}, `${change.table} · ${change.text.difference} (${change.text.interval})`),
    ),
    el("div.pair", { "aria-hidden": "true" }, ["a", "b"].map(bar)),
  );
}

function findings(data, numbers) {
  const changes = numbers.map((number) => data.changes[number]);
  return el(
    "ol.findings",
    {},
    changes.map((change) => finding(change, data.groups, changes)),
  );
}

function caveats(data, severity) {
  return data.caveats
    .filter((caveat) => caveat.severity === severity)
    .map((caveat) => el(severity === "warning" ? "p.caveat" : "p", {}, caveat.text));
}

function lead(data) {
  return el(
    "header.glance",
    {},
    el("h1", {}, data.title),
    el("p.facts", {}, data.sizes),
    caveats(data, "warning"),
    el("h2.outcome", {}, data.outcome),
    findings(data, data.leading),
    data.rest && el("p.aside", {}, data.rest),
    data.leading.length === 0 &&
      data.open.length > 0 && [
        el("p.aside", {}, "These came nearest, and may well be chance."),
        findings(data, data.open),
      ],
  );
}

function boundsSection(data) {
  const list = el(
    "ul.bounds",
    {},
    data.bounds.map(({ status, text }) =>
      el("li", {}, el(status === "broken" ? "span.badge.error" : "span.badge", {}, status), text),
    ),
  );
  return section(
    "bounds",
    "Bounds",
    data.bounds.length > 0 && list,
    el("span.aside", {}, data.boundsOutcome),
  );
}

/** Shows a comparison in an element, and returns a function that takes it away again. */
export function mount(root, data) {
  const page = openPage(root, data);
  showPage(
    page,
    lead(data),
    [
      boundsSection(data),
      intervalsSection(data),
      mapsSection(page),
      section("method", "Method", el("div.method", {}, el("p", {}, data.method), caveats(data, "note"))),
    ],
    () => true,
  );
  return page.unmount;
}
