import { sentence } from "app/screen.js";
import { el, fill } from "common/dom.js";

/** A text area that lies over a copy of its lines, which have the numbers, colours and marks. */
export function lineEditor(text, label, onchange) {
  const area = el("textarea.code", {
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": label,
    oninput,
  });
  const copy = el("div.code", { "aria-hidden": "true" });
  area.value = text;

  function oninput() {
    draw([]);
    onchange();
  }
  function draw(problems) {
    const lines = area.value.split("\n");
    fill(
      copy,
      lines.map((line, index) => {
        const problem = problems.find((each) => Math.min(each.line ?? 0, lines.length) === index + 1);
        const [, code, comment] = /^(.*?)((?:^|\s)#.*)?$/s.exec(line);
        return el(
          "div",
          { "data-mark": problem?.severity ?? (comment?.includes("CHECK:") && "warning") },
          code,
          comment && el("span.comment", {}, comment),
          problem?.severity === "error" && el("span.bubble", {}, sentence(problem.message)),
        );
      }),
    );
  }
  draw([]);

  return {
    element: el("div.line-editor", {}, copy, area),
    text: () => area.value,
    /** Marks the line of each problem, until the next change. */
    mark: draw,
    goTo(number) {
      const lines = area.value.split("\n").slice(0, number);
      const end = lines.join("\n").length;
      area.focus({ preventScroll: true });
      area.setSelectionRange(end - lines.at(-1).length, end);
      copy.children[lines.length - 1].scrollIntoView({ block: "center" });
    },
  };
}
