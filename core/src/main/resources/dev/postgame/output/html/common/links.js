import { el } from "common/dom.js";

/**
 * Finds the pages of a site. `links.pages` has `[id, name, address]` for each subject, by kind: `players`, `teams`,
 * `maps` and the game's own. `links.columns` names the columns whose texts, joined, are the id in each other kind.
 * What it lacks is looked up in the `outer` finder.
 */
export function pageFinder(links, outer) {
  const kinds = new Map(
    Object.entries(links?.pages ?? {}).map(([kind, pages]) => [
      kind,
      new Map(pages.map(([id, text, href]) => [id, { text, href }])),
    ]),
  );
  const pageOf = (kind, id) => kinds.get(kind)?.get(id) ?? outer?.pageOf(kind, id);
  return {
    pageOf,
    /** Returns the page of what a table's cell names, as its `text` and `href`. */
    pageOfCell(column, value, row) {
      if (column.type === "player" || column.type === "team") {
        return pageOf(`${column.type}s`, value);
      }
      const [kind, keys] =
        Object.entries(links?.columns ?? {}).find(([, each]) => each.includes(column.key)) ?? [];
      const id = keys?.flatMap((key) => row[key] ?? []).join(" ");
      const page = pageOf(kind, id);
      return keys?.length > 1 && page ? { text: value, href: page.href } : page;
    },
  };
}

/** Whether a link's text leads to the web or to a file, and so cannot run a script. */
export const isAddress = (text) => /^(https?:|file:|\.\.?\/)/i.test(text);

/** Returns a name as a link, or as plain text if it has no page. */
export function nameLink(text, page) {
  return page ? el("a.to-page", { href: page.href }, text) : text;
}
