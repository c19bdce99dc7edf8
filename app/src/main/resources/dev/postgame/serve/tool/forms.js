import { post } from "app/api.js";
import { notice } from "app/screen.js";
import { follow } from "app/tasks.js";
import { button, el, fill } from "common/dom.js";
import { instant } from "common/format.js";

export function screenTitle(title, text) {
  return el("header.screen-title", {}, el("h1", {}, title), el("p", {}, text));
}

export function noMatches(purpose) {
  return notice(
    "No matches yet",
    `Add some logs, and ${purpose}.`,
    el("a.action", { href: "/" }, "Add logs"),
  );
}

export function field(label, control) {
  return el("label.field", {}, el("span", {}, label), control);
}

export function tick(name, label, checked) {
  return el("label.tick", {}, el("input", { type: "checkbox", name, checked: checked ? "" : false }), label);
}

/** Makes a drop-down of [value, text] pairs, and of [label, pairs] groups. Its first entry may be a `prompt`. */
export function pickList(name, entries, { value, prompt, ...attributes } = {}) {
  const option = ([key, text]) =>
    Array.isArray(text)
      ? text.length > 0 && el("optgroup", { label: key }, text.map(option))
      : el("option", { value: key, selected: key === value && "" }, text);
  return el(
    "select",
    { name, autocomplete: "off", required: prompt && "", ...attributes },
    prompt && el("option", { value: "" }, prompt),
    entries.map(option),
  );
}

export function matchEntries(matches) {
  return [...Map.groupBy(matches, (match) => match.game)].map(([game, ofGame]) => [
    game,
    ofGame.map((match) => [
      match.key,
      [match.id, match.map, instant(match.started_at)].filter(Boolean).join(" · "),
    ]),
  ]);
}

/**
 * Makes one line of a card: what it is for, its controls and a button. `act(values, status)` does the work,
 * and may tell of it in the element `status`.
 */
export function formLine({ name, title, hint, controls, action, danger }, act) {
  const status = el("div.line-status");
  const submit = el(danger ? "button.danger" : "button", {}, action);
  const form = el(
    "form.form-line",
    { "data-form": name, onsubmit },
    el("div", {}, el("h3", {}, title), el("p.aside", {}, hint)),
    el("div.fields", {}, controls, submit),
    status,
  );
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    await act(Object.fromEntries(new FormData(form)), status);
    submit.disabled = false;
  }
  return form;
}

/** Has a route make a file, and hands that to the browser. */
export async function download(status, route, body) {
  const file = await follow(status, post(route, body));
  if (file) {
    const link = el("a", { href: file.address, download: file.name }, file.name);
    fill(status, el("p.note.done", { role: "status" }, link, " goes to your browser's downloads."));
    link.click();
  }
}

/** Asks before something that cannot be taken back, and returns the answer. */
export function confirmed(root, question, text, action) {
  return new Promise((resolve) => {
    const dialog = el(
      "dialog.question",
      { "aria-label": question, onclose: end },
      el("h2", {}, question),
      el("p", {}, text),
      el(
        "div.fields",
        {},
        button("Keep it", () => dialog.close()),
        button(action, () => dialog.close("yes"), { class: "danger" }),
      ),
    );
    function end() {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }
    root.append(dialog);
    dialog.showModal();
  });
}
