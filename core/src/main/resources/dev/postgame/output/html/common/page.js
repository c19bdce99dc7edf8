/**
 * Takes over an element. Every part of a page is handed what this returns, and keeps no state elsewhere.
 * Whatever listens outside the element does so with `signal`.
 */
export function openPage(root, data) {
  const life = new AbortController();
  const { signal } = life;
  root.classList.add("postgame");
  return {
    root,
    data,
    signal,
    /** Returns the element that has this `data-part`. */
    part: (name) => root.querySelector(`[data-part="${name}"]`),
    /** Returns the current value of one of the style sheet's colours, for drawing on a canvas. */
    resolve: (colour) =>
      colour.startsWith("var(")
        ? getComputedStyle(root).getPropertyValue(colour.slice(4, -1)).trim()
        : colour,
    /** Calls back when the element's width, or the theme, changes. */
    onRelayout(element, redraw) {
      let width = 0;
      const observer = new ResizeObserver(() => {
        if (element.clientWidth !== width && element.clientWidth > 0) {
          width = element.clientWidth;
          requestAnimationFrame(() => signal.aborted || redraw());
        }
      });
      observer.observe(element);
      signal.addEventListener("abort", () => observer.disconnect());
      const redrawNow = () => {
        width = element.clientWidth;
        redraw();
      };
      root.addEventListener("themechange", redrawNow, { signal });
    },
    unmount() {
      life.abort();
      root.replaceChildren();
      root.classList.remove("postgame");
      delete root.dataset.theme;
    },
  };
}
