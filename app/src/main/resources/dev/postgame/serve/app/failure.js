import { notice, openScreen, sentence } from "app/screen.js";
import { el } from "common/dom.js";

/** Says why a page cannot be shown. */
export function mount(root, data) {
  const page = openScreen(root, data);
  const title = data.status === 404 ? "Not found" : "That did not work";
  page.main.append(
    notice(title, sentence(data.message), el("a.action", { href: "/site/index.html" }, "See all matches")),
  );
  return page.unmount;
}
