const CONTROLS = "select, details, button, a[href], canvas[tabindex], input, .scroll, dialog";

/** Returns the controls by names that they will have on a later page of the match too. */
function controlsOf(root) {
  const counts = new Map();
  return new Map(
    [...root.querySelectorAll(CONTROLS)].map((control) => {
      const part = control.closest("[data-part]")?.dataset.part;
      const label = control.dataset.column ?? control.closest("label")?.firstChild.textContent ?? "";
      const name = [part, control.tagName, control.className, label].join(" ");
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${name} ${counts.get(name)}`, control];
    }),
  );
}

const sortOf = (control) => control.closest("th")?.ariaSort;
const listLength = (more) => more.closest("section").querySelectorAll("tbody tr, li").length;

/**
 * Each kind of choice: how to read it from a control, and a step towards making it again. They come in
 * order, since one may bring the next one's control into being.
 */
const KINDS = [
  {
    read: (control) => control.matches("select") && control.value,
    step(select, value) {
      if ([...select.options].some((option) => option.value === value)) {
        select.value = value;
        select.dispatchEvent(new Event("change"));
      }
    },
  },
  { read: (control) => control.matches(".tools > [aria-pressed=true]"), step: (toggle) => toggle.click() },
  { read: sortOf, step: (heading) => heading.click() },
  {
    read: (control) => control.matches(".more") && listLength(control),
    isMet: (more, length) => more.hidden || listLength(more) >= length,
    step: (more) => more.click(),
  },
  {
    read: (control) => control.matches("details") && String(control.open),
    step: (details) => details.toggleAttribute("open"),
  },
  {
    read: (control) => control.dataset.part === "play" && control.textContent === "Pause",
    step: (play) => play.click(),
  },
  {
    read: ({ scrollLeft, scrollTop }) => scrollLeft + scrollTop > 0 && `${scrollLeft} ${scrollTop}`,
    step: (region, place) => region.scrollTo(...place.split(" ").map(Number)),
  },
];

/** A heading is pressed twice to sort the other way, and a long list takes several presses. */
const MOST_STEPS = 4;

/**
 * Notes what the reader has chosen that a report's state lacks, such as a table's order, and where they
 * have scrolled to. Returns a function that chooses the same on the page that has replaced this one.
 */
export function noteChoices(root) {
  const before = [...controlsOf(root)];
  const choices = KINDS.flatMap((kind) =>
    before.map(([name, control]) => ({ kind, name, value: kind.read(control) })).filter(({ value }) => value),
  );
  const [focused] = before.find(([, control]) => control === document.activeElement) ?? [];
  // What lies above may grow, so the place is kept within the section that is being read.
  const read = [...root.querySelectorAll("main > section")].findLast((part) => topOf(part) < innerHeight / 2);
  const place = { part: read?.dataset.part, top: read && topOf(read), y: scrollY };

  return () => {
    let controls = controlsOf(root);
    for (const { kind, name, value } of choices) {
      const isMet = kind.isMet ?? ((control) => kind.read(control) === value);
      for (let i = 0; i < MOST_STEPS && controls.has(name) && !isMet(controls.get(name), value); i++) {
        kind.step(controls.get(name), value);
        controls = controlsOf(root);
      }
    }
    document.activeElement?.blur();
    controls.get(focused)?.focus({ preventScroll: true });
    const part = place.y > 0 && root.querySelector(`main > [data-part="${place.part}"]`);
    const off = part ? topOf(part) - place.top : place.y - scrollY;
    // Even a step of nothing would stop a scrolling that is under way.
    if (Math.abs(off) >= 1) {
      scrollBy({ top: off, behavior: "instant" });
    }
  };
}

const topOf = (element) => element.getBoundingClientRect().top;
