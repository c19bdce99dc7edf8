import { button, el, fill, paged, swatch } from "common/dom.js";
import { cellText, counted, exactClock, number, words } from "common/format.js";

/** Returns the ways to open the events behind a number or a moment, in a dialog of the page's own. */
export function drillDown({ root, data, eventAt, playerColour, playerName, watch }) {
  const evidence = new Map(data.evidence.map((cell) => [`${cell.column} ${cell.player}`, cell]));
  const recapsByTime = new Map();
  for (const recap of data.recaps) {
    recapsByTime.set(recap.t, [...(recapsByTime.get(recap.t) ?? []), recap]);
  }

  const dialog = el("dialog", {
    onclick: (event) => event.target === dialog && dialog.close(),
  });

  /** Returns what led to something that befell one of these players, or nobody in particular, at this time. */
  function recapAt(time, involved) {
    const recaps = recapsByTime.get(time) ?? [];
    return (
      involved.map((id) => recaps.find((recap) => recap.player === id)).find(Boolean) ??
      recaps.find((recap) => recap.player == null)
    );
  }

  /** Returns a function that opens the events behind a player's number, if there are any. A ratio with none of its own opens its numerator's. */
  function evidenceOpener(column, player) {
    const numerator = data.players.columns.find((other) => other.key === column.total.numerator);
    const source = evidence.has(`${column.key} ${player}`) ? column : (numerator ?? column);
    const cell = evidence.get(`${source.key} ${player}`);
    return cell && (() => showEvidence(source, cell));
  }

  function showRecap(recap, back) {
    const note =
      recap.events.length === 0 ? "Nothing was logged in those seconds." : `Up to ${exactClock(recap.t)}.`;
    show(
      recap.title,
      note,
      recap.events.map((index) => ({ event: eventAt(index) })),
      back,
    );
  }

  function showEvidence(column, cell) {
    const listed =
      cell.count > cell.events.length
        ? `The first ${number(cell.events.length)} of ${number(cell.count)} events.`
        : `${counted(cell.count, "event", "events")}.`;
    const credited = cell.credits.some(
      (credit, i) => credit !== 1 && credit !== eventAt(cell.events[i]).amount,
    );
    const entries = cell.events.map((index, i) => {
      const event = eventAt(index);
      const recap = recapAt(event.t, [event.target ?? event.player]);
      return {
        event,
        credit: credited && cellText(column, cell.credits[i]),
        lead: recap && (() => showRecap(recap, () => showEvidence(column, cell))),
      };
    });
    show(`${playerName(cell.player)}: ${column.label}`, `${column.definition} ${listed}`, entries);
  }

  function show(title, note, entries, back) {
    const who = (id) => id != null && [swatch(playerColour(id)), playerName(id)];
    const columns = [
      [
        "Time",
        ({ event }) =>
          button(exactClock(event.t), () => jump(event.t), { class: "cell", title: "Go to this time" }),
      ],
      ["Event", ({ event }) => words(event.type)],
      ["By", ({ event }) => who(event.player)],
      ["On", ({ event }) => who(event.target)],
      ["Amount", ({ event }) => event.amount != null && number(event.amount), ".number"],
      ["Counted", ({ credit }) => credit, ".number"],
      ["Details", ({ event }) => event.detail],
      ["File and line", ({ event }) => el("code", {}, `${event.file}:${event.line}`)],
      ["", ({ lead }) => lead && button("What led to it", lead, { class: "lead" })],
    ].filter(([, cell]) => entries.some(cell));
    const body = el("tbody");
    const more = paged(entries, 100, (some) =>
      fill(
        body,
        some.map((entry) =>
          el(
            "tr",
            {},
            columns.map(([, cell, style = ""]) => el(`td${style}`, {}, cell(entry))),
          ),
        ),
      ),
    );
    const head = el(
      "thead",
      {},
      el(
        "tr",
        {},
        columns.map(([label, , style = ""]) => el(`th${style}`, { scope: "col" }, label)),
      ),
    );
    const close = button("Close", () => dialog.close());
    fill(
      dialog,
      el(
        "div.sheet",
        {},
        el(
          "header.section-head",
          {},
          el("h2", {}, title),
          el("div.tools", {}, back && button("Back", back), close),
        ),
        el("p.aside", {}, note),
        el("div.scroll", {}, el("table", {}, head, body), more),
      ),
    );
    dialog.ariaLabel = title;
    if (!dialog.open) {
      root.append(dialog);
      dialog.showModal();
    }
    close.focus();
  }

  function jump(time) {
    dialog.close();
    watch(time);
  }

  return { recapAt, evidenceOpener, showRecap };
}
