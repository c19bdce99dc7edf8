import { button, el } from "./dom.js";

/** Returns a titled section, or nothing if it has no content. */
export function section(id, title, content, ...tools) {
  return (
    content &&
    el(
      "section",
      { id, "aria-label": title },
      el("header.section-head", {}, el("h2", {}, title), el("div.tools", {}, tools)),
      content,
    )
  );
}

/** Lays out the page, with a link to each of the sections named. */
export function showPage(top, sections, linked) {
  const present = sections.flat().filter(Boolean);
  // Buttons rather than links, since the address's fragment holds the time and the player.
  const links = present
    .filter((part) => linked(part.id))
    .map((part) =>
      button(part.ariaLabel, () => {
        part.tabIndex = -1;
        part.focus({ preventScroll: true });
        part.scrollIntoView();
      }),
    );
  document.body.append(
    el(
      "nav",
      {},
      el("div.bar", {}, el("b.brand", {}, "Postgame"), el("div.links", {}, links), themeButton()),
    ),
    el("main", {}, top, present),
  );
}

function themeButton() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const toggle = button("", () => apply(root.dataset.theme !== "dark"), { id: "theme" });
  function apply(dark) {
    root.dataset.theme = dark ? "dark" : "light";
    toggle.textContent = dark ? "Light" : "Dark";
    toggle.ariaLabel = `Switch to the ${dark ? "light" : "dark"} theme`;
    document.dispatchEvent(new Event("themechange"));
  }
  system.addEventListener("change", () => apply(system.matches));
  apply(system.matches);
  return toggle;
}
