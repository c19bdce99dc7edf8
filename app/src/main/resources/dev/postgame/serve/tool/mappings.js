import { post } from "app/api.js";
import { failureNote, notice, openScreen } from "app/screen.js";
import { button, el } from "common/dom.js";
import { confirmed, screenTitle } from "tool/forms.js";

const PURPOSE = "A mapping tells Postgame how to read a game's own logs, in JSON, CSV or Parquet.";

/** Lists the saved mappings. */
export function mount(root, data) {
  const page = openScreen(root, data);

  async function forget(name) {
    const warning =
      "Its file is deleted, and logs of its kind are unknown again. The matches that it gave stay.";
    if (await confirmed(root, `Delete ${name}?`, warning, "Delete the mapping")) {
      await post("/app/mapping/forget", { saved: name }).then(
        () => location.reload(),
        (error) => page.main.append(failureNote(error)),
      );
    }
  }
  const item = ({ name, title, mistake }) =>
    el(
      "li",
      {},
      el(
        "div",
        {},
        el("b", {}, title ?? name),
        mistake ? el("p.mistake", {}, `It is not used: ${mistake}`) : el("p.aside", {}, name),
      ),
      el(
        "div.fields",
        {},
        button("Edit", () => location.assign(`?${new URLSearchParams({ saved: name })}`)),
        button("Delete…", () => forget(name), { class: "danger" }),
      ),
    );

  if (data.mappings.length === 0) {
    const text = `${PURPOSE} Add a log that it does not know, and it drafts one for you.`;
    page.main.append(notice("No mappings yet", text, el("a.action", { href: "/" }, "Add logs")));
  } else {
    page.main.append(
      screenTitle("Mappings", `${PURPOSE} Each log that it does not know is tried with these.`),
      el("section", { "aria-label": "Saved mappings" }, el("ul.item-list", {}, data.mappings.map(item))),
      el("p.aside.folder-path", {}, `They are kept in ${data.folder}`),
    );
  }
  return page.unmount;
}
