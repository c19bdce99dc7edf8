import { button, el, swatch } from "./dom.js";
import { cellText, decimalsFor } from "./format.js";

/**
 * Returns a function that draws a column's cell for a row. The page supplies `label(column, value, row)` for
 * names with a colour, and `action(column, row)` for cells that do something when pressed.
 */
export function cellMaker(column, rows, page) {
  const values = rows.map((row) => row[column.key]);
  const decimals = column.numeric ? decimalsFor(values) : 0;
  const barred = column.numeric && column.addsUp && rows.length > 1;
  const largest = barred ? values.reduce((most, value) => Math.max(most, value ?? 0), 0) : 0;
  return (row, isTotal) => {
    const value = row[column.key];
    if (isTotal && value === undefined) {
      return el("td");
    }
    const label = value == null ? null : page.label?.(column, value, row);
    const text = label?.text ?? cellText(column, value, decimals);
    const action = value == null || isTotal ? null : page.action?.(column, row);
    const content = [
      swatch(label?.colour),
      link(column, value, label) ??
        (action ? button(text, action.run, { class: "cell", title: action.title }) : text),
    ];
    const cell = el(column.numeric ? "td.number" : "td", {}, content);
    cell.classList.toggle("unknown", value == null);
    cell.classList.toggle("long", text.length > 20);
    if (largest > 0 && value > 0 && !isTotal) {
      cell.classList.add("barred");
      cell.style.setProperty("--share", value / largest);
    }
    return cell;
  };
}

function link(column, value, label) {
  if (label?.href) {
    return el("a", { href: label.href }, label.text);
  }
  return column.type === "link" && /^(https?|file):/i.test(value)
    ? el("a", { href: value, rel: "noreferrer", title: value }, "Open")
    : null;
}
