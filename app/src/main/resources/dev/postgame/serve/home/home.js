import { notice, openScreen } from "app/screen.js";

export function mount(root, data) {
  const page = openScreen(root, data);
  page.main.append(notice("Add logs", "Name them when you start Postgame."));
  return page.unmount;
}
