import { showBar } from "app/bar.js";
import { addPageLinks } from "tool/page-links.js";

const read = (id) => JSON.parse(document.getElementById(id).textContent);
const app = read("app");
const { title, page, data } = read("page");
const module = await import(`../${page.includes("/") ? page : `${page}/${page}`}.js`);
document.title = `${title} · Postgame`;

// A module that exports `bare` has no bar, and keeps the token in its address, as a stream's overlay must.
if (!module.bare) {
  const address = new URL(location);
  address.searchParams.delete("token");
  history.replaceState(history.state, "", address);
  showBar(app);
}
module.mount(document.body, data);
addPageLinks(document.body, page, data);
