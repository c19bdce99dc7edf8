import { button } from "common/dom.js";

const KEY = "postgame-theme";

/** Returns the button that switches between light and dark. A page may ask for one in `chosenTheme`, and hears of a press in `onTheme`. */
export function themeButton({ root, signal, chosenTheme, onTheme }) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = chosenTheme ?? withStorage((storage) => storage.getItem(KEY));
  const toggle = button("", choose, { "data-part": "theme" });

  /** Only a page that is the whole document remembers. Browsers may refuse a file its storage. */
  function withStorage(use) {
    try {
      return root === document.body ? use(localStorage) : null;
    } catch {
      return null;
    }
  }
  function choose() {
    chosen = root.dataset.theme === "dark" ? "light" : "dark";
    withStorage((storage) => storage.setItem(KEY, chosen));
    apply();
    onTheme?.(chosen);
  }
  function apply() {
    const dark = chosen ? chosen === "dark" : system.matches;
    root.dataset.theme = dark ? "dark" : "light";
    toggle.textContent = dark ? "Light" : "Dark";
    toggle.ariaLabel = `Switch to the ${dark ? "light" : "dark"} theme`;
    root.dispatchEvent(new Event("themechange"));
  }
  system.addEventListener("change", apply, { signal });
  apply();
  return toggle;
}
