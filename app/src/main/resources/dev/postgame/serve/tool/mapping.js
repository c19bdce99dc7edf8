import { post } from "app/api.js";
import { notice, openScreen } from "app/screen.js";
import { follow } from "app/tasks.js";
import { button, el, fill } from "common/dom.js";
import { counted } from "common/format.js";
import { section } from "common/frame.js";
import { screenTitle } from "tool/forms.js";
import { lineEditor } from "tool/line-editor.js";
import { linesSection, previewParts } from "tool/mapping-preview.js";

const TYPING_PAUSE_MS = 500;
const KEYS = {
  "game, title": "the game's id, in lower case, and its name",
  "match, map, winner": "the fields that have them",
  "time, time_unit": "the field of the time, and ns, us, ms, s or min",
  "player, team, x, y, z": "the fields that say who acts, and where. z is the height",
  type: "the field that tells rows apart",
  events:
    "for each type, what it is: spawn, move, shot, hit, heal, kill, objective, round_start, round_end, match_end, ignore, or a name of your own such as x-loot",
  "target, weapon, damage": "an event's own fields, as in Died: {as: kill, player: killer, target: victim}",
};

/** Edits a saved mapping, or a draft for an upload. */
export function mount(root, data) {
  const page = openScreen(root, data);
  const file = data.upload?.split("/").at(-1);
  const status = el("div");
  page.main.append(
    data.saved
      ? screenTitle(
          `Edit ${data.saved}`,
          file
            ? `The preview is of ${file}, which is read again when you save.`
            : "No upload was read through it, so there is no preview.",
        )
      : screenTitle(
          `Teach Postgame to read ${file}`,
          "It has guessed what the fields mean. If the preview looks right, save. If not, edit the guess, and begin with any line marked CHECK.",
        ),
    status,
  );

  async function open() {
    const yaml =
      history.state?.yaml ?? data.yaml ?? (await follow(status, post("/app/mapping/draft", data)))?.yaml;
    page.main.append(yaml == null ? el("a.action", { href: "/" }, "Add other logs") : workbench(page, yaml));
  }
  open();
  return page.unmount;
}

function workbench({ main, data }, yaml) {
  const editor = lineEditor(yaml, "Mapping", edited);
  const sample = el("div.whole-width");
  const preview = el("div.preview");
  const failure = el("div");
  const status = el("div");
  const saveButton = button(data.upload ? "Save, and add the matches" : "Save", save, {
    class: "action",
    "data-part": "save",
  });
  let timer;
  let trying = false;

  /** The history keeps the text through a reload. */
  function edited() {
    preview.ariaBusy = "true";
    clearTimeout(timer);
    timer = setTimeout(() => {
      history.replaceState({ yaml: editor.text() }, "");
      tryIt();
    }, TYPING_PAUSE_MS);
  }

  /** One try at a time, until one is of the text as it stands. */
  async function tryIt() {
    if (trying) {
      return;
    }
    trying = true;
    let text;
    let tried;
    while (text !== editor.text()) {
      text = editor.text();
      tried = await follow(failure, post("/app/mapping/preview", { upload: data.upload, yaml: text }));
    }
    trying = false;
    preview.ariaBusy = "false";
    if (tried) {
      editor.mark(tried.problems.listed.filter((problem) => problem.file === tried.file));
      fill(sample, linesSection(tried.lines));
      fill(preview, previewParts(tried, data.upload != null, editor.goTo));
    }
  }

  async function save() {
    saveButton.disabled = true;
    const result = await follow(
      status,
      post("/app/mapping/save", { upload: data.upload, saved: data.saved, yaml: editor.text() }),
    );
    saveButton.disabled = false;
    if (result) {
      clearTimeout(timer);
      history.replaceState(null, "", `?${new URLSearchParams({ saved: result.saved })}`);
      fill(main, savedNotice(result));
    }
  }

  tryIt();
  return el(
    "div.workbench",
    {},
    sample,
    section("mapping", "Mapping", [status, editor.element, keyList()], saveButton),
    el("div.beside", {}, failure, preview),
  );
}

function keyList() {
  const entries = Object.entries(KEYS).map(([keys, meaning]) => [el("dt", {}, keys), el("dd", {}, meaning)]);
  return el(
    "details.under-table",
    {},
    el("summary", {}, "What the keys mean"),
    el("dl.definitions", {}, entries),
  );
}

function savedNotice({ counts, page }) {
  const tell = (count, outcome) =>
    count > 0 ? `${counted(count, "match was", "matches were")} ${outcome}. ` : "";
  return notice(
    "The mapping is saved",
    `${tell(counts?.added, "added")}${tell(counts?.replaced, "brought up to date")}From now on, logs of this kind are read through it automatically.`,
    page ? el("a.action", { href: page }, "See the matches") : el("a.action", { href: "/" }, "Add logs"),
  );
}
