export const UNKNOWN = "–";

const COLOURS = 7;

/** The nth of the colours that colour-blind readers can tell apart. */
export const colour = (index) => `var(--series-${index % COLOURS})`;

export const isNumeric = (column) => ["count", "amount", "share", "duration", "time"].includes(column.type);

export const addsUp = (column) => isNumeric(column) && column.total !== "none";

export function clock(ms) {
  const seconds = Math.floor(Math.abs(ms) / 1000);
  const two = (value) => String(value).padStart(2, "0");
  const minutes =
    seconds < 3600
      ? Math.floor(seconds / 60)
      : `${Math.floor(seconds / 3600)}:${two(Math.floor(seconds / 60) % 60)}`;
  return `${ms < 0 ? "-" : ""}${minutes}:${two(seconds % 60)}`;
}

export function exactClock(ms) {
  return `${clock(ms)}.${String(Math.floor(Math.abs(ms)) % 1000).padStart(3, "0")}`;
}

const formats = [0, 1, 2].map(
  (digits) => new Intl.NumberFormat("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }),
);

export function number(value, decimals = decimalsFor([value])) {
  return formats[decimals].format(value);
}

/** Numbers in one column share their count of decimals, so that they line up. */
export function decimalsFor(values) {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value ?? 0)), 0);
  if (largest >= 1000 || values.every((value) => Number.isInteger(value ?? 0))) {
    return 0;
  }
  return largest < 10 ? 2 : 1;
}

export function cellText(column, value, decimals) {
  if (value == null) {
    return UNKNOWN;
  }
  if (typeof value === "boolean") {
    return value ? "yes" : "no";
  }
  if (typeof value !== "number") {
    return value;
  }
  if (column.type === "share") {
    return `${number(value * 100, value !== 0 && Math.abs(value) < 0.0995 ? 1 : 0)}%`;
  }
  if (column.type === "duration" && value !== 0 && Math.abs(value) < 10000) {
    return `${number(value / 1000, 1)} s`;
  }
  return column.type === "duration" || column.type === "time" ? clock(value) : number(value, decimals);
}

export function heading(column) {
  return column.unit ? `${column.label} (${column.unit})` : column.label;
}

/** Whether the game made up the event's type for itself. */
export const isOwn = (event) => event.type.startsWith("x-");

export function words(key) {
  const plain = key.replace(/^x-/, "").replace(/[-_]/g, " ");
  return plain.charAt(0).toUpperCase() + plain.slice(1);
}

export function counted(count, singular, plural) {
  return `${number(count)} ${count === 1 ? singular : plural}`;
}

export function instant(iso) {
  return iso?.replace("T", " ").replace(/:\d\d(\.\d+)?Z$/, " UTC");
}
