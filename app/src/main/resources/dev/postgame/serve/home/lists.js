import { call, get } from "app/api.js";
import { failureNote } from "app/screen.js";
import { button, el } from "common/dom.js";
import { counted, instant } from "common/format.js";
import { section } from "common/frame.js";
import { size } from "home/upload.js";

const LATEST = 6;
const NAMED = 2;

export async function latestMatches(signal, titles) {
  const { matches, total } = await get(`/api/matches?limit=${LATEST}`, signal);
  const row = (match) =>
    el(
      "li",
      {},
      el(
        "div",
        {},
        el("a", { href: match.page }, match.id),
        el(
          "p.aside",
          {},
          [titles[match.game] ?? match.game, match.map, instant(match.started_at)]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
      match.live && el("span.badge.error", {}, "Live"),
    );
  return section(
    "latest",
    "Latest matches",
    total > 0 && el("ul.rows", {}, matches.map(row)),
    el(
      "a",
      { href: "/site/index.html" },
      total > LATEST ? `All ${counted(total, "match", "matches")}` : "Standings and players",
    ),
  );
}

/** `read(route)` starts a reading, and `changed()` is called after a deletion. */
export async function keptUploads(signal, read, changed) {
  const { count, latest } = await get("/app/uploads", signal);

  async function remove(address, title, event) {
    if (confirm(`Delete Postgame's copy of ${title}? Its matches stay, but it cannot be read again.`)) {
      await call("DELETE", address).then(changed, (error) =>
        event.target.closest("li").after(failureNote(error)),
      );
    }
  }
  function row({ id, names, files, bytes, time }) {
    const title =
      id === "examples"
        ? "Examples"
        : names.slice(0, NAMED).join(", ") + (names.length > NAMED ? " and more" : "");
    const when = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    return el(
      "li",
      {},
      el(
        "div",
        {},
        el("p", { title }, title),
        el("p.aside", {}, `${counted(files, "file", "files")} · ${size(bytes)} · ${when}`),
      ),
      button("Read again", () => read(`/app/uploads/${id}/read`), { "aria-label": `Read ${title} again` }),
      button("Delete", (event) => remove(`/app/uploads/${id}`, title, event), {
        "aria-label": `Delete ${title}`,
      }),
    );
  }
  return section(
    "uploads",
    "Kept uploads",
    count > 0 && el("ul.rows", {}, latest.map(row)),
    count > 1 && button(`Read all ${count} again`, () => read("/app/all-uploads/read")),
  );
}
