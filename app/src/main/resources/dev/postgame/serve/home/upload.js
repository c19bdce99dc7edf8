import { call, post } from "app/api.js";
import { failureNote } from "app/screen.js";
import { showProgress } from "app/tasks.js";
import { el, fill } from "common/dom.js";
import { counted, number } from "common/format.js";

const AT_ONCE = 4;

export function size(bytes) {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  const amount = bytes / 1000 ** power;
  return `${number(amount, power > 0 && amount < 10 ? 1 : 0)} ${["bytes", "kB", "MB", "GB"][power]}`;
}

/** Returns the files that an input was given, each as `{name, file}` with its folders in its name. */
export const chosenFiles = (input) =>
  [...input.files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));

/** Likewise for a drop. Its items must be taken before the event ends. */
export async function droppedFiles({ items }) {
  const dropped = [...items]
    .filter((item) => item.kind === "file")
    .map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const found = dropped.map(([entry, file]) => (entry ? filesUnder(entry) : { name: file.name, file }));
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry) {
  if (entry.isFile) {
    return [{ name: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) }];
  }
  const reader = entry.createReader();
  const children = [];
  // A reader gives a hundred at a time.
  for (let some = [null]; some.length > 0; children.push(...some)) {
    some = await new Promise(reader.readEntries.bind(reader));
  }
  return (await Promise.all(children.map(filesUnder))).flat();
}

/** Sends files as one upload, with progress in an element. Returns its address; or nothing, and the element says why. */
export async function upload(place, files) {
  const stop = new AbortController();
  const move = showProgress(place, "Copying your files", () => stop.abort());
  const total = files.reduce((sum, { file }) => sum + file.size, 0);
  const waiting = files.values();
  let sent = 0;
  let address;

  async function send() {
    for (const { name, file } of waiting) {
      await call("PUT", `${address}?name=${encodeURIComponent(name)}`, file, stop.signal).catch(
        async (error) => {
          const readable = await file
            .slice(0, 1)
            .arrayBuffer()
            .catch(() => null);
          throw readable ? error : new Error(`${name} changed while it was being copied. Add it again.`);
        },
      );
      sent += file.size;
      move(`${size(sent)} of ${size(total)}`, sent / (total || 1));
    }
  }

  move(`${counted(files.length, "file", "files")}, ${size(total)}`, null);
  try {
    address = `/app/uploads/${(await post("/app/uploads")).id}`;
    await Promise.all(Array.from({ length: AT_ONCE }, send));
    return address;
  } catch (error) {
    fill(
      place,
      stop.signal.aborted
        ? el("p.note", { role: "status" }, "Cancelled. Nothing was added.")
        : failureNote(error),
    );
    stop.abort();
    await (address && call("DELETE", address).catch(() => {}));
  }
}
