import { el } from "common/dom.js";
import { section, showPage } from "common/frame.js";
import { pageFinder } from "common/links.js";
import { openPage } from "common/page.js";
import { problemList } from "common/problems.js";
import { followAddress } from "report/address.js";
import { barChartsSection } from "report/bar-charts.js";
import { drillDown } from "report/drill.js";
import { glance } from "report/glance.js";
import { heatmapsSection } from "report/heatmaps.js";
import { matchOf } from "report/match.js";
import { otherTableSections, playersSection, teamsSection } from "report/match-tables.js";
import { momentsSection } from "report/moments.js";
import { playbackSection } from "report/playback.js";
import { roundsSection } from "report/rounds.js";
import { viewState } from "report/state.js";
import { timelineSection } from "report/timeline.js";
import { videoLinks } from "report/videos.js";

function aboutSection(data) {
  const facts = [
    ...data.details.map(([, label, value]) => [label, value]),
    ["Chances", data.story.method],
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

/** A report that was taken out of its folder, as for a chat, has no pages around it. */
function linksOf(root, { links }) {
  const moved =
    root === document.body && location.pathname.split("/").at(-2) !== encodeURIComponent(links?.folder);
  return moved ? null : links;
}

/**
 * Shows a match's report in an element, and returns a function that takes it away again. That returns
 * the reader's view, with which a later report of the same match can be mounted.
 */
export function mount(root, data, view) {
  const page = { ...openPage(root, data), ...matchOf(data), cursorGroup: Math.random().toString(36) };
  page.links = linksOf(root, data);
  Object.assign(page, pageFinder(page.links));
  Object.assign(page, viewState(page));
  page.update(view ?? {});
  if (root === document.body) {
    followAddress(page, view != null);
  }
  Object.assign(page, drillDown(page), {
    videosOf: videoLinks(page),
    chosenTheme: page.state.theme,
    onTheme: (theme) => page.update({ theme }),
    onSection: (section, pressed) => page.update({ section }, pressed),
  });
  const tables = otherTableSections(page).filter(Boolean);
  showPage(
    page,
    glance(page),
    [
      playersSection(page),
      teamsSection(page),
      roundsSection(page),
      playbackSection(page),
      timelineSection(page),
      heatmapsSection(page),
      barChartsSection(page),
      momentsSection(page),
      tables,
      section("problems", "Problems", problemList(data.problems)),
      aboutSection(data),
    ],
    (id) => tables.length <= 4 || !tables.slice(2).some((table) => table.dataset.part === id),
  );
  page.showDialog();
  return () => {
    page.unmount();
    return page.chosen();
  };
}
