const HEIGHT = 12;

/**
 * Returns `write(text, spotsFor(width), style)`, which centres a text on the first of its spots that no earlier text or
 * `block` has, and leaves it out if there is none.
 */
export function labelWriter(context, { left, top, right, bottom }) {
  const boxes = [];
  const isFree = (box) =>
    boxes.every(
      ([x, y, width, height]) =>
        Math.abs(x - box[0]) * 2 >= width + box[2] || Math.abs(y - box[1]) * 2 >= height + box[3],
    );
  return {
    block: (x, y, side) => boxes.push([x, y, side, side]),
    write(text, spotsFor, { font, ink, halo }) {
      Object.assign(context, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
      const width = context.measureText(text).width + 4;
      const box = spotsFor(width)
        .map(([x, y]) => [
          Math.max(left + width / 2, Math.min(right - width / 2, x)),
          Math.max(top + HEIGHT / 2, Math.min(bottom - HEIGHT / 2, y)),
          width,
          HEIGHT,
        ])
        .find(isFree);
      if (box) {
        boxes.push(box);
        Object.assign(context, { fillStyle: ink, strokeStyle: halo, lineWidth: 3 });
        context.strokeText(text, box[0], box[1]);
        context.fillText(text, box[0], box[1]);
      }
    },
  };
}

/** Names the places that the log does, as far as there is room. */
export function writePlaces(writer, view, places, ink, halo) {
  for (const [name, x, y] of places) {
    const text = name.replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1$3 $2$4").replaceAll("_", " ");
    writer.write(text.slice(0, 28), () => [view.point(x, y)], {
      font: "10px system-ui, sans-serif",
      ink,
      halo,
    });
  }
}
