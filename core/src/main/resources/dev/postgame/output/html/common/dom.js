/** Makes an element. Children that are strings become text, never markup; false and null are left out. */
export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) {
      element.addEventListener(key.slice(2), value);
    } else if (key.startsWith("--")) {
      element.style.setProperty(key, value);
    } else if (value !== false && value != null) {
      element.setAttribute(key, value);
    }
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, label);
}

/** Makes a labelled drop-down of [value, text] pairs. */
export function choice(label, options, onchange) {
  const select = el(
    "select",
    // On Back, a browser would otherwise put back an old choice without telling the page.
    { autocomplete: "off", onchange: () => onchange(select.value) },
    options.map(([value, text]) => el("option", { value }, text)),
  );
  return el("label.choice", {}, el("span", {}, label), select);
}

/** Wraps what may be wider than the page, and says so while there is more to the right. */
export function scroller(label, ...children) {
  const region = el(
    "div.scroll",
    { tabindex: 0, role: "region", "aria-label": label, onscroll: mark },
    children,
  );
  const frame = el("div.scroller", {}, el("p.hint", { "aria-hidden": "true" }, "Scroll for more →"), region);
  function mark() {
    frame.classList.toggle("wide", region.scrollWidth > region.clientWidth + 1);
    frame.classList.toggle("cut", region.scrollLeft + region.clientWidth < region.scrollWidth - 1);
  }
  const observer = new ResizeObserver(() => requestAnimationFrame(mark));
  for (const each of [region, ...region.children]) {
    observer.observe(each);
  }
  return frame;
}

export function swatch(colour) {
  return colour && el("span.swatch", { "--colour": colour, "aria-hidden": "true" });
}

/** Shows the first items of a list, and more each time a button is pressed. */
export function paged(items, step, show) {
  const more = button("", () => grow(shown + Math.max(step, 200)), { class: "more" });
  let shown = 0;
  function grow(count) {
    shown = count;
    show(items.slice(0, shown));
    more.hidden = shown >= items.length;
    more.textContent = `Show more (${items.length - shown} left)`;
  }
  grow(items.length <= step * 1.25 ? items.length : step);
  return more;
}
