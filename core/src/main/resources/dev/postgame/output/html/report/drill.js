import { el } from "common/dom.js";
import { exactClock, heading, number } from "common/format.js";
import { eventSheet } from "report/event-sheet.js";

const keyOf = (column, player) => `${column} ${player}`;

/** Returns the ways to open the events behind a number or a moment. The dialog shows what the state names. */
export function drillDown(page) {
  const { root, data, state, update, onChange, eventAt, playerName } = page;
  const evidence = new Map(data.evidence.map((cell) => [keyOf(cell.column, cell.player), cell]));
  const columnOf = (key) => data.players.columns.find((column) => column.key === key);
  const recapsByTime = new Map();
  for (const recap of data.recaps) {
    recapsByTime.set(recap.t, [...(recapsByTime.get(recap.t) ?? []), recap]);
  }
  const sheet = eventSheet(page);
  const close = () => update({ events: null, recap: null }, true);
  const dialog = el("dialog", {
    onclick: (event) => event.target === dialog && close(),
    onclose: () => dialog.open || close(),
  });
  /** The page of the list that a recap was opened from. */
  let listPage = 0;

  /** Returns what led to something that befell one of these players, or nobody in particular, at this time. */
  function recapAt(time, involved) {
    const recaps = recapsByTime.get(time) ?? [];
    return (
      involved.map((id) => recaps.find((recap) => recap.player === id)).find(Boolean) ??
      recaps.find((recap) => recap.player == null)
    );
  }

  const showRecap = (recap) => update({ recap: String(data.recaps.indexOf(recap)) }, true);

  /** Returns a function that opens the events behind a player's number, if there are any. A ratio with none of its own opens its numerator's. */
  function evidenceOpener(column, player) {
    const events = [column.key, columnOf(column.total.numerator)?.key]
      .map((key) => keyOf(key, player))
      .find((key) => evidence.has(key));
    return events && (() => update({ events }, true));
  }

  function recapContent(recap) {
    return {
      title: recap.title,
      note:
        recap.events.length === 0 ? "Nothing was logged in those seconds." : `Up to ${exactClock(recap.t)}.`,
      entries: recap.events.map((index) => ({ event: eventAt(index) })),
      back: state.events != null && (() => update({ recap: null }, true)),
    };
  }

  function evidenceContent(cell, column) {
    const entries = cell.events.map((index, i) => {
      const event = eventAt(index);
      const recap = recapAt(event.t, [event.target ?? event.player]);
      return { event, credit: cell.credits[i], lead: recap && (() => showRecap(recap)) };
    });
    const rest = cell.count > entries.length && [
      ` This page has the first ${number(entries.length)} of ${number(cell.count)} events; the command `,
      el("code", {}, "postgame events"),
      " lists them all.",
    ];
    return {
      title: `${playerName(cell.player)}: ${heading(column)}`,
      note: [column.definition, rest],
      entries,
      credited: entries.some(({ event, credit }) => credit !== 1 && credit !== event.amount) && column,
      page: listPage,
      onPage(turned) {
        listPage = turned;
      },
    };
  }

  function showDialog() {
    const recap = /^\d+$/.test(state.recap) && data.recaps[state.recap];
    const cell = evidence.get(state.events);
    const column = cell && columnOf(cell.column);
    const content = recap ? recapContent(recap) : column && evidenceContent(cell, column);
    if (!content) {
      listPage = 0;
      dialog.close();
      return;
    }
    dialog.replaceChildren(sheet({ ...content, close }));
    dialog.ariaLabel = content.title;
    if (!dialog.open) {
      root.append(dialog);
      dialog.showModal();
    }
    dialog.querySelector(".close").focus();
  }

  onChange("any", ({ keys }) => (keys.includes("events") || keys.includes("recap")) && showDialog());
  return { recapAt, evidenceOpener, showRecap, showDialog };
}
