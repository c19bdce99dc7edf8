/** In pixels. */
export const ROW = 20;
const CHIP_WIDTH = 18;
const CROWDED_SHARE = 0.2;

/** Each tone has its own height too, so that lanes can be read without colour. */
const HEIGHTS = { active: 0.55, hindered: 0.8, notable: 0.8, dead: 0.12, absent: 0.55 };

/** Returns each kind of span, with its `look`, its `colour` unless that is the player's, and for a mark two `letters` of its own. */
export function kindsOf({ spareColour }, spans) {
  const kinds = new Map();
  const used = new Set();
  // The first spare colour is green, which would make a hindrance look well.
  let coloured = 1;
  for (const { kind, tone, t, end } of spans) {
    if (!kinds.has(kind)) {
      const look = tone === "absent" && kind.startsWith("Dead") ? "dead" : tone;
      const colour = { active: null, absent: "var(--muted)" }[tone];
      const letters = t === end ? lettersFor(kind, used) : null;
      used.add(letters);
      kinds.set(kind, { look, letters, colour: colour === undefined ? spareColour(coloured++) : colour });
    }
  }
  return kinds;
}

function lettersFor(kind, used) {
  const [first, ...rest] = [...kind];
  const initials = [...kind.matchAll(/ (\p{L})/gu)].map((found) => found[1]);
  const options = [...initials, ...rest.filter((letter) => /\p{L}/u.test(letter))].map(
    (second) => first + second,
  );
  return options.find((letters) => !used.has(letters)) ?? first;
}

/** Time that is not accounted for is hatched, so that it is not taken for being dead. */
export function drawStretch(context, look, from, to, middle) {
  const height = HEIGHTS[look] * ROW;
  const box = [from, middle - height / 2, Math.max(0.5, to - from - 0.5), height];
  if (look !== "absent") {
    context.fillRect(...box);
    return;
  }
  context.save();
  context.beginPath();
  context.rect(...box);
  context.clip();
  context.beginPath();
  for (let x = Math.floor((from - height) / 6) * 6; x < to; x += 6) {
    context.moveTo(x, box[1] + height);
    context.lineTo(x + height, box[1]);
  }
  Object.assign(context, { strokeStyle: context.fillStyle, lineWidth: 1 });
  context.globalAlpha *= 0.6;
  context.stroke();
  context.restore();
}

/** Groups the marks that would cover one another. Each group has its `x` and its `marks`. */
export function grouped(marks, xOf) {
  const groups = [];
  for (const mark of marks.toSorted((a, b) => a.t - b.t)) {
    const x = xOf(mark.t);
    if (x - groups.at(-1)?.x < CHIP_WIDTH + 1) {
      groups.at(-1).marks.push(mark);
    } else {
      groups.push({ x, marks: [mark] });
    }
  }
  return groups;
}

/** Whether so many chips would hide the lanes beneath them. */
export const isCrowded = (chips, laneWidth) => chips * CHIP_WIDTH > laneWidth * CROWDED_SHARE;

export function drawTick(context, x, y) {
  context.fillRect(x - 1, y - ROW / 2 + 1, 2, 6);
}

export function drawChip(context, x, y, text, fill, ink) {
  context.save();
  Object.assign(context, {
    fillStyle: fill,
    strokeStyle: ink,
    lineWidth: 1,
    font: "700 10px system-ui, sans-serif",
    textAlign: "center",
  });
  context.beginPath();
  context.roundRect(x - CHIP_WIDTH / 2, y - 7, CHIP_WIDTH, 14, 3);
  context.fill();
  context.stroke();
  context.fillStyle = ink;
  context.fillText(text, x, y + 1, CHIP_WIDTH - 2);
  context.restore();
}

/** The more important a moment, the larger its diamond. */
export function drawDiamond(context, x, y, importance, outline) {
  const size = 4 + 5 * Math.sqrt(importance ?? 0.2);
  const shape = new Path2D(
    `M${x} ${y - size}l${size * 0.7} ${size}l${-size * 0.7} ${size}l${-size * 0.7} ${-size}z`,
  );
  Object.assign(context, { strokeStyle: outline, lineWidth: 2 });
  context.stroke(shape);
  context.fill(shape);
}
