import { button, el } from "common/dom.js";

/** Returns a titled section, or nothing if it has no content. */
export function section(id, title, content, ...tools) {
  return (
    content &&
    el(
      "section",
      { "data-part": id, "aria-label": title },
      el("header.section-head", {}, el("h2", {}, title), el("div.tools", {}, tools)),
      content,
    )
  );
}

/** Lays out the page, with a link to each of the sections named. */
export function showPage(page, top, sections, linked) {
  const present = sections.flat().filter(Boolean);
  // Buttons rather than links, since the address's fragment holds the time and the player.
  const links = present
    .filter((part) => linked(part.dataset.part))
    .map((part) =>
      button(part.ariaLabel, () => {
        part.tabIndex = -1;
        part.focus({ preventScroll: true });
        part.scrollIntoView();
      }),
    );
  page.root.append(
    el("nav", {}, el("div.bar", {}, home(page.links), el("div.links", {}, links), themeButton(page))),
    el("main", {}, top, present),
  );
  // Ids must be unique in a document, so only a page that is the whole of one has them.
  if (page.root === document.body) {
    for (const part of page.root.querySelectorAll("[data-part]")) {
      part.id = part.dataset.part;
    }
  }
}

function home(links) {
  return links?.index ? el("a.home", { href: links.index }, "All matches") : el("b.brand", {}, "Postgame");
}

function themeButton({ root, signal }) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const toggle = button("", () => apply(root.dataset.theme !== "dark"), { "data-part": "theme" });
  function apply(dark) {
    root.dataset.theme = dark ? "dark" : "light";
    toggle.textContent = dark ? "Light" : "Dark";
    toggle.ariaLabel = `Switch to the ${dark ? "light" : "dark"} theme`;
    root.dispatchEvent(new Event("themechange"));
  }
  system.addEventListener("change", () => apply(system.matches), { signal });
  apply(system.matches);
  return toggle;
}
