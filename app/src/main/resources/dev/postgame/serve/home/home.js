import { call, post } from "app/api.js";
import { failureNote, openScreen } from "app/screen.js";
import { follow } from "app/tasks.js";
import { button, el, fill } from "common/dom.js";
import { keptUploads, latestMatches } from "home/lists.js";
import { outcomes } from "home/outcomes.js";
import { chosenFiles, droppedFiles, size, upload } from "home/upload.js";

const GAMES =
  "Logs of EVE Online, RoboCup, Homeworld 2, Counter-Strike 2 and Team Fortress 2, or your own game's JSON, CSV or Parquet.";

/** The whole window takes a drop, since a near miss would make the browser open the file instead. */
function dropZone({ signal }, add) {
  function chooser(text, attributes, look) {
    const input = el("input", {
      type: "file",
      hidden: "",
      ...attributes,
      onchange() {
        add(chosenFiles(input));
        input.value = "";
      },
    });
    return [input, button(text, () => input.click(), { class: look })];
  }
  const zone = el(
    "section.drop",
    { "data-part": "drop" },
    el("img", { src: new URL("drop.svg", import.meta.url), alt: "" }),
    el("h1", {}, "Drop your logs here"),
    el("p", {}, "Files, folders or archives. Nothing is sent to the internet."),
    el(
      "div.choosers",
      {},
      chooser("Choose files", { multiple: "" }, "action"),
      chooser("Choose a folder", { webkitdirectory: "" }),
    ),
    el("p.aside", {}, GAMES),
  );
  for (const type of ["dragover", "dragleave", "drop"]) {
    const handle = (event) => {
      if (event.dataTransfer.types.includes("Files")) {
        event.preventDefault();
        zone.classList.toggle("over", type === "dragover");
        if (type === "drop") {
          add(droppedFiles(event.dataTransfer));
        }
      }
    };
    document.addEventListener(type, handle, { signal });
  }
  return zone;
}

function offers({ examples, folders }, read) {
  const folder = ({ game, path }) =>
    el(
      "li",
      {},
      el("div", {}, el("b", {}, game), el("p.aside", {}, path)),
      button("Add and watch", () => read(`/app/log-folders?path=${encodeURIComponent(path)}`), {
        "aria-label": `Add and watch the logs of ${game}`,
      }),
    );
  return el(
    "div.offers",
    {},
    el(
      "section",
      { "data-part": "found" },
      el("h2", {}, "On this computer"),
      folders.length > 0
        ? el("ul", {}, folders.map(folder))
        : el(
            "p",
            {},
            "No game's log folder was found in its usual place. Drop your logs here instead. To follow matches live, drop their folder on Postgame's icon.",
          ),
    ),
    examples &&
      el(
        "section",
        { "data-part": "examples" },
        el("h2", {}, "No logs at hand?"),
        el("p", {}, "Look around with made-up matches of every game."),
        button("Add the examples", () => read("/app/examples")),
      ),
  );
}

/** Shows the first screen: where logs come in, and what became of them. */
export function mount(root, data) {
  const page = openScreen(root, data);
  const work = el("div", { "data-part": "work" });
  const lists = el("div.lists");

  /** Returns a place for new work, which takes that of whatever has ended. */
  function newPlace() {
    const place = el("div");
    fill(
      work,
      place,
      [...work.children].filter((each) => each.querySelector(".task")),
    );
    scrollTo({ top: 0 });
    return place;
  }
  async function show(place, task, refused) {
    const result = await follow(place, task);
    if (result?.files) {
      fill(
        place,
        outcomes(result, () => close(place), refused),
      );
    }
    showLists();
  }
  function close(place) {
    place.remove();
    call("DELETE", "/app/outcomes").catch(() => {});
  }
  const read = (route) => show(newPlace(), post(route));

  async function add(found) {
    const place = newPlace();
    try {
      const files = await found;
      const fitting = files.filter(({ file }) => file.size <= data.most_bytes);
      const message = `it is larger than ${size(data.most_bytes)}. Compress it, or start Postgame with its path`;
      const refused = files
        .filter(({ file }) => file.size > data.most_bytes)
        .map(({ name }) => ({ name, kind: "failed", matches: [], problems: [{ message }] }));
      if (fitting.length === 0) {
        throw new Error(
          refused.length > 0 ? `${refused[0].name}: ${message}` : "there is no file in that folder",
        );
      }
      const address = await upload(place, fitting);
      await (address && show(place, post(`${address}/read`), refused));
    } catch (error) {
      fill(place, failureNote(error));
    }
  }
  function showLists() {
    Promise.all([latestMatches(page.signal, data.games), keptUploads(page.signal, read, showLists)]).then(
      (sections) => fill(lists, sections),
      // The bar tells of an app that has stopped.
      (error) => error.status && fill(lists, failureNote(error)),
    );
  }

  fill(
    page.main,
    work,
    el("div.ways-in", {}, dropZone(page, add), offers(data, read)),
    lists,
    el("p.aside.library", {}, `Your matches are kept in ${data.library}`),
  );
  for (const task of data.tasks) {
    show(work.appendChild(el("div")), task);
  }
  showLists();
  return page.unmount;
}
