import { barChartsSection } from "./bar-charts.js";
import { data } from "./data.js";
import { el } from "./dom.js";
import { section, showPage } from "./frame.js";
import { glance } from "./glance.js";
import { heatmapsSection } from "./heatmaps.js";
import { otherTableSections, playersSection, teamsSection } from "./match-tables.js";
import { momentsSection } from "./moments.js";
import { playbackSection } from "./playback.js";
import { problemList } from "./problems.js";
import { timelineSection } from "./timeline.js";

function aboutSection() {
  const facts = [
    ...data.details,
    ["Log", data.trust],
    ["Files", data.files.join(", ")],
    ["On this page", data.notes.join(" ")],
  ].filter(([, value]) => value);
  return section(
    "about",
    "About",
    el(
      "dl.definitions",
      {},
      facts.map(([label, value]) => [el("dt", {}, label), el("dd", {}, value)]),
    ),
  );
}

const tables = otherTableSections().filter(Boolean);
showPage(
  glance(),
  [
    playersSection(),
    teamsSection(),

    timelineSection(),
    playbackSection(),
    heatmapsSection(),
    barChartsSection(),
    momentsSection(),
    tables,
    section("problems", "Problems", problemList(data.problems)),
    aboutSection(),
  ],
  (id) => tables.length <= 4 || !tables.slice(2).some((table) => table.id === id),
);
