import { button, el } from "common/dom.js";
import { themeButton } from "common/theme.js";

/** In pixels from the top of the window. */
const READING_LINE = 140;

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

export function goToSection(part) {
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
  part.scrollIntoView();
}

/** Lays out the page, with a link to each of the sections named. `page.onSection(id, pressed)` hears which is being read. */
export function showPage(page, top, sections, linked) {
  const present = sections.flat().filter(Boolean);
  // Buttons rather than links, since the address's fragment holds the time and the player.
  const linkTo = (part) =>
    button(part.ariaLabel, () => {
      page.onSection?.(part.dataset.part, true);
      goToSection(part);
    });
  const links = new Map(
    present.filter((part) => linked(part.dataset.part)).map((part) => [part, linkTo(part)]),
  );
  page.root.append(
    el(
      "nav",
      {},
      el("div.bar", {}, home(page.links), el("div.links", {}, [...links.values()]), themeButton(page)),
    ),
    el("main", {}, top, present),
  );
  // Ids must be unique in a document, so only a page that is the whole of one has them.
  if (page.root === document.body) {
    followScrolling(page, links);
    for (const part of page.root.querySelectorAll("[data-part]")) {
      part.id = part.dataset.part;
    }
  }
}

function home(links) {
  return links?.index ? el("a.home", { href: links.index }, "All matches") : el("b.brand", {}, "Postgame");
}

/** Marks the link of the section at the top of the window. */
function followScrolling({ signal, onSection }, links) {
  let current = null;
  function follow() {
    const top = (part) => part.getBoundingClientRect().top;
    const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const shown = [...links.keys()].filter((part) => part.isConnected);
    // The last sections cannot come to the top.
    const part =
      shown.find((each) => atEnd && each === document.activeElement && top(each) >= 0) ??
      shown.findLast((each) => top(each) < READING_LINE) ??
      null;
    if (part !== current) {
      links.get(current)?.removeAttribute("aria-current");
      current = part;
      const link = links.get(part);
      link?.setAttribute("aria-current", "true");
      link?.parentElement.scrollTo({ left: link.offsetLeft - link.parentElement.clientWidth / 3 });
      onSection?.(part?.dataset.part ?? null, false);
    }
  }
  addEventListener("scroll", follow, { signal, passive: true });
}
