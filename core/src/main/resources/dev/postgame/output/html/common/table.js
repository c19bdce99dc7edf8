import { cellMaker } from "common/cells.js";
import { button, el, fill, paged, scroller } from "common/dom.js";
import { heading, isNumeric } from "common/format.js";

/** Returns a table's rows as objects, by column key. */
export function records(table) {
  return table.rows.map((row) => Object.fromEntries(table.columns.map((column, i) => [column.key, row[i]])));
}

const collator = new Intl.Collator("en", { numeric: true });

/**
 * A sortable table. Besides what cellMaker takes, the options may give `groups(rows)` to split rows under totals,
 * `decorate(tr, row)`, `extra` for a last column of its own, `sortKey`, `hidden` keys and `pageSize`.
 */
export function tableView(table, options = {}) {
  const rows = records(table);
  const named = table.columns.some((column) => column.key === "name");
  const columns = table.columns.filter(
    (column) => !(named && column.key === "id") && !options.hidden?.includes(column.key),
  );
  const makers = new Map(columns.map((column) => [column, cellMaker(column, rows, options)]));
  const view = {
    all: false,
    sort: columns.find((column) => column.key === options.sortKey),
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
    const key = (row) => options.label?.(column, row[column.key], row)?.text ?? row[column.key];
    const order = (a, b) =>
      isNumeric(column) ? a[column.key] - b[column.key] : collator.compare(key(a), key(b));
    const unknown = (row) => (row[column.key] == null ? 1 : 0);
    return column
      ? kept.sort(
          (a, b) => unknown(a) - unknown(b) || (unknown(a) ? 0 : order(a, b) * (view.descending ? -1 : 1)),
        )
      : kept;
  }

  function header(column, index) {
    const sort = () => {
      view.descending = view.sort === column ? !view.descending : isNumeric(column);
      view.sort = column;
      render();
      grid.querySelectorAll("thead button")[index].focus();
    };
    const direction = view.sort === column && (view.descending ? "descending" : "ascending");
    return el(
      isNumeric(column) ? "th.number" : "th",
      { scope: "col", "aria-sort": direction },
      button(heading(column), sort, { title: column.definition, "data-column": column.key }),
    );
  }

  function line(row, isTotal) {
    const tr = el(
      isTotal ? "tr.total" : "tr",
      {},
      shown().map((column) => makers.get(column)(row, isTotal)),
      options.extra && el("td", {}, options.extra.cell(row)),
    );
    if (!isTotal) {
      options.decorate?.(tr, row);
    }
    return tr;
  }

  function render() {
    const head = el(
      "thead",
      {},
      el("tr", {}, shown().map(header), options.extra && el("th", { scope: "col" }, options.extra.heading)),
    );
    grid.style.setProperty("--columns", shown().length + (options.extra ? 1 : 0));
    const show = (some) =>
      fill(
        grid,
        head,
        (options.groups?.(some) ?? [{ rows: some }]).map((group) =>
          el(
            "tbody",
            {},
            group.rows.map((row) => line(row, false)),
            group.total && line(group.total, true),
          ),
        ),
      );
    fill(footer, paged(sorted(), options.pageSize ?? 12, show));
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
      scroller(table.title, grid),
      el("div.under", {}, footer, el("details", {}, el("summary", {}, "What the columns mean"), definitions)),
    ),
  };
}
