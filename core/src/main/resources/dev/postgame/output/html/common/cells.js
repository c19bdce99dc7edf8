import { button, el, swatch } from "common/dom.js";
import { addsUp, cellText, decimalsFor, isNumeric } from "common/format.js";
import { isAddress, nameLink } from "common/links.js";

/**
 * Returns a function that draws a column's cell for a row. The options supply `label(column, value, row)` for
 * a `text` with a `colour`, an `href`, `strong` type or other `content`, `action(column, row)` for cells that do something when pressed, and `barred(column)`.
 */
export function cellMaker(column, rows, options) {
  const values = rows.map((row) => row[column.key]);
  const decimals = isNumeric(column) ? decimalsFor(values) : 0;
  const barred = addsUp(column) && rows.length > 1 && (options.barred?.(column) ?? true);
  const largest = barred ? values.reduce((most, value) => Math.max(most, value ?? 0), 0) : 0;
  return (row, isTotal) => {
    const value = row[column.key];
    if (isTotal && value === undefined) {
      return el("td");
    }
    const label = value == null ? null : options.label?.(column, value, row);
    const text = label?.text ?? cellText(column, value, decimals);
    const action = value == null || isTotal ? null : options.action?.(column, row);
    const content = [
      swatch(label?.colour),
      action
        ? [button(text, action.run, { class: "cell", title: action.title }), arrowTo(label)]
        : (label?.content ?? link(column, value, label) ?? text),
    ];
    const cell = el(isNumeric(column) ? "td.number" : "td", { "data-key": column.key }, content);
    cell.classList.toggle("unknown", value == null);
    cell.classList.toggle("strong", label?.strong === true);
    cell.classList.toggle("long", text.length > 20 && !label?.content);
    if (largest > 0 && value > 0 && !isTotal) {
      cell.classList.add("barred");
      cell.style.setProperty("--share", value / largest);
    }
    return cell;
  };
}

/** For a name that does something else when pressed. */
function arrowTo(label) {
  const title = `All matches of ${label?.text}`;
  return label?.href && el("a.arrow", { href: label.href, title, "aria-label": title });
}

function link(column, value, label) {
  if (label?.href) {
    return nameLink(label.text, label);
  }
  return column.type === "link" && isAddress(value)
    ? el("a", { href: value, rel: "noreferrer", title: value }, "Open")
    : null;
}
