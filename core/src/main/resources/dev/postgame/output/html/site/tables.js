import { el } from "common/dom.js";
import { section } from "common/frame.js";
import { tableView } from "common/table.js";
import { cellLabel } from "site/labels.js";

const PAGE_SIZE = 12;

/**
 * A section with a table, or nothing if that has no rows. Besides what tableView takes, the options may give
 * `title`, `tools`, `words(row)` with more to search by, and `always` for a search however short the table is.
 */
export function tableSection(finder, id, table, options = {}) {
  if (table.rows.length === 0) {
    return null;
  }
  const label = options.label ?? ((column, value, row) => cellLabel(finder, table, column, value, row));
  const hidden = [...(options.hidden ?? []), ...(winnerIsShown(table) ? ["winner"] : [])];
  const view = tableView(withoutZeros(table), { pageSize: PAGE_SIZE, ...options, label, hidden });
  options.onView?.(view);
  const wordsOf = (row) => [
    table.columns.map((column) => {
      const value = row[column.key];
      return value == null ? "" : (label(column, value, row)?.text ?? value);
    }),
    options.words?.(row),
  ];
  return section(
    id,
    options.title ?? table.title,
    view.element,
    (options.always || table.rows.length > 2 * PAGE_SIZE) &&
      searchBox(view, `Search ${table.title.toLowerCase()}`, wordsOf),
    options.tools,
    view.toggle,
  );
}

/** A figure that is 0 in every row of a long table waits behind "All columns". */
function withoutZeros(table) {
  const isZero = (i) => table.rows.length > PAGE_SIZE / 2 && table.rows.every((row) => row[i] === 0);
  return {
    ...table,
    columns: table.columns.map((column, i) => (isZero(i) ? { ...column, primary: false } : column)),
  };
}

/** Between two teams the winner is in bold, and needs no column. */
function winnerIsShown({ columns, rows }) {
  const [winner, opponent] = ["winner", "opponent"].map((key) =>
    columns.findIndex((column) => column.key === key),
  );
  return rows.every((row) => row[winner] == null || row[opponent] != null);
}

function searchBox(view, label, wordsOf) {
  const texts = new Map();
  const textOf = (row) => {
    if (!texts.has(row)) {
      texts.set(row, folded(wordsOf(row).flat(Infinity).join(" ")));
    }
    return texts.get(row);
  };
  const box = el("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    oninput() {
      const terms = folded(box.value).split(/\s+/);
      view.filter((row) => terms.every((term) => textOf(row).includes(term)));
    },
  });
  return box;
}

/** Letter case and accents do not count in a search. */
export const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
