import { barTools } from "app/bar.js";
import { el, fill } from "common/dom.js";
import { openPage } from "common/page.js";
import { themeButton } from "common/theme.js";

/** Like `openPage`, for one of the app's own screens. Its content goes into `page.main`. */
export function openScreen(root, data) {
  const page = { ...openPage(root, data), main: el("main.screen") };
  fill(barTools, themeButton(page));
  root.append(page.main);
  return page;
}

/** Makes a sentence of a message, which the command line would put after "postgame: ". */
export function sentence(message) {
  return message
    .replace(/^[a-z]+(?= )/, (word) => word[0].toUpperCase() + word.slice(1))
    .replace(/(?<![.?!^])$/, ".");
}

/** Returns a box that tells of an error. */
export function failureNote(error) {
  return el("p.note.error", { role: "alert" }, sentence(error.message));
}

/** Returns a card for a screen that has only one thing to say. */
export function notice(title, text, ...actions) {
  return el("section.lone", {}, el("h1", {}, title), el("p", {}, text), actions);
}
