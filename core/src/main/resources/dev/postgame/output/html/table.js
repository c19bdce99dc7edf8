import { cellMaker } from "./cells.js";
import { records } from "./data.js";
import { button, el, fill, paged } from "./dom.js";
import { heading, number } from "./format.js";

const collator = new Intl.Collator("en", { numeric: true });

/**
 * A sortable table. Besides what cellMaker takes, the page may give `groups(rows)` to split rows under totals,
 * `decorate(tr, row)`, `extra` for a last column of its own, `sortKey`, `hidden` keys and `pageSize`.
 */
export function tableView(table, page = {}) {
  const rows = records(table);
  const named = table.columns.some((column) => column.key === "name");
  const columns = table.columns.filter(
    (column) => !(named && column.key === "id") && !page.hidden?.includes(column.key),
  );
  const makers = new Map(columns.map((column) => [column, cellMaker(column, rows, page)]));
  const view = {
    all: false,
    sort: columns.find((column) => column.key === page.sortKey),
    descending: true,
    keep: () => true,
  };
  const grid = el("table", { "data-table": table.key });
  const footer = el("div");
  const definitions = el("dl.definitions");

  const shown = () => columns.filter((column) => view.all || column.primary);

  function sorted() {
    const column = view.sort;
    const kept = rows.filter(view.keep);
    const key = (row) => page.label?.(column, row[column.key], row)?.text ?? row[column.key];
    const order = (a, b) =>
      column.numeric ? a[column.key] - b[column.key] : collator.compare(key(a), key(b));
    const unknown = (row) => (row[column.key] == null ? 1 : 0);
    return column
      ? kept.sort(
          (a, b) => unknown(a) - unknown(b) || (unknown(a) ? 0 : order(a, b) * (view.descending ? -1 : 1)),
        )
      : kept;
  }

  function header(column, index) {
    const sort = () => {
      view.descending = view.sort === column ? !view.descending : column.numeric;
      view.sort = column;
      render();
      grid.querySelectorAll("thead button")[index].focus();
    };
    const direction = view.sort === column && (view.descending ? "descending" : "ascending");
    return el(
      column.numeric ? "th.number" : "th",
      { scope: "col", "aria-sort": direction },
      button(heading(column), sort, { title: column.definition, "data-column": column.key }),
    );
  }

  function line(row, isTotal) {
    const tr = el(
      isTotal ? "tr.total" : "tr",
      {},
      shown().map((column) => makers.get(column)(row, isTotal)),
      page.extra && el("td", {}, page.extra.cell(row)),
    );
    if (!isTotal) {
      page.decorate?.(tr, row);
    }
    return tr;
  }

  function render() {
    const head = el(
      "thead",
      {},
      el("tr", {}, shown().map(header), page.extra && el("th", { scope: "col" }, page.extra.heading)),
    );
    grid.style.setProperty("--columns", shown().length + (page.extra ? 1 : 0));
    const show = (some) =>
      fill(
        grid,
        head,
        (page.groups?.(some) ?? [{ rows: some }]).map((group) =>
          el(
            "tbody",
            {},
            group.rows.map((row) => line(row, false)),
            group.total && line(group.total, true),
          ),
        ),
      );
    fill(footer, paged(sorted(), page.pageSize ?? 12, show));
    fill(
      definitions,
      shown()
        .filter((column) => column.definition)
        .map((column) => [el("dt", {}, heading(column)), el("dd", {}, column.definition)]),
    );
  }

  const rest = columns.filter((column) => !column.primary).length;
  const toggle =
    rest > 0 &&
    button(
      `All columns (+${rest})`,
      () => {
        view.all = !view.all;
        toggle.ariaPressed = view.all;
        render();
      },
      { "aria-pressed": "false" },
    );
  render();
  const cut =
    table.rowCount > rows.length &&
    el("p.aside", {}, `This page has the first ${number(rows.length)} of ${number(table.rowCount)} rows.`);
  return {
    toggle,
    render,
    filter(keep) {
      view.keep = keep;
      render();
    },
    element: el(
      "div",
      {},
      table.description && el("p.aside", {}, table.description),
      el("div.scroll", { tabindex: 0, role: "region", "aria-label": table.title }, grid),
      cut,
      el("div.under", {}, footer, el("details", {}, el("summary", {}, "What the columns mean"), definitions)),
    ),
  };
}
