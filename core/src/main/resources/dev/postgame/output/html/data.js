/** All that the page shows, as Postgame embedded it. */
export const data = JSON.parse(document.getElementById("data").textContent);

/** Returns a table's rows as objects, by column key. */
export function records(table) {
  return table.rows.map((row) => Object.fromEntries(table.columns.map((column, i) => [column.key, row[i]])));
}
