import { el } from "common/dom.js";
import { instant } from "common/format.js";

const LONGEST_ID = 21;

export const OUTCOMES = { won: "Won", drawn: "Drawn", lost: "Lost" };

/** A letter in the result's colour; the letter tells it to those who cannot see the colour. */
export function outcomeMark(outcome, attributes = {}) {
  return el(
    `${attributes.href ? "a" : "span"}.outcome.${outcome ?? "open"}`,
    { title: OUTCOMES[outcome] ?? "No result", ...attributes },
    OUTCOMES[outcome]?.[0] ?? "?",
  );
}

/** Returns how a site's tables show a cell: ids as names, and every name as a link. */
export function cellLabel({ pageOf, pageOfCell }, table, column, value, row) {
  switch (column.key) {
    case "started_at":
      return { text: instant(value).replace(" UTC", "") };
    case "outcome":
      return { text: value, content: outcomeMark(value) };
    case "reports":
      return {
        text: String(value.length),
        content: value.map((folder, i) => partLink(pageOf("matches", folder), i)),
      };
    case "report":
      return { text: pageOf("matches", value).text, content: matchLink(pageOf("matches", value)) };
    case "name":
      return pageOf(table.key, row.id);
    default: {
      const page = pageOfCell(column, value, row);
      const won = column.type === "team" && value === row.winner && column.key !== "winner";
      return page || won ? { ...page, text: page?.text ?? value, strong: won } : null;
    }
  }
}

/** A long id loses its middle, since those of one season often begin alike. */
export function matchLink({ text, href }) {
  const letters = [...(text || "(no name)")];
  const shown = letters.length > LONGEST_ID ? [...letters.slice(0, 10), "…", ...letters.slice(-8)] : letters;
  return el("a.to-page", { href, title: text }, shown.join(""));
}

function partLink({ text, href }, index) {
  return el("a.part", { href, title: text, "aria-label": text }, index + 1);
}
