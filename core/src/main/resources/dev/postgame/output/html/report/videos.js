import { el } from "common/dom.js";
import { clock } from "common/format.js";
import { isAddress } from "common/links.js";
import { records } from "common/table.js";

/** A video's start is only inferred, and a goal is entered some seconds after it falls. */
const LEAD_MS = 15000;

/** Returns a function that gives links to a time in the table `videos`, each of which lasts from its `t` to its `end`. */
export function videoLinks({ data }) {
  const table = data.tables.find((each) => each.key === "videos");
  const videos = (table ? records(table) : []).filter((row) => row.t != null && isAddress(row.video));
  return (time) => {
    const current = videos.filter((row) => row.t <= time && time <= row.end);
    const into = Math.max(0, time - current[0]?.t - LEAD_MS);
    return current.map((row) =>
      el(
        "a.lead",
        { href: `${row.video}#t=${Math.floor(into / 1000)}`, title: `About ${clock(into)} into the video` },
        current.length > 1 ? row.camera : "Video",
      ),
    );
  };
}
