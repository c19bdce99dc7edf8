import { el } from "common/dom.js";
import { addsUp } from "common/format.js";
import { section } from "common/frame.js";
import { tableView } from "common/table.js";

const MOST_GROUPS = 16;

function label({ playerName, teamName, teamColour, playerColour, pageOfCell }, column, value, row) {
  const linked = pageOfCell(column, value, row);
  if (column.type === "player") {
    return { ...linked, text: playerName(value), colour: playerColour(value) };
  }
  return column.type === "team" ? { ...linked, text: teamName(value), colour: teamColour(value) } : linked;
}

function goToTime({ watch }, column, row) {
  return column.type === "time" && { title: "Go to this time", run: () => watch(row[column.key]) };
}

function tableSection(table, view) {
  return section(`table-${table.key}`, table.title, table.rows.length > 0 && view.element, view.toggle);
}

export function playersSection(page) {
  const { data, state, onChange, teams, teamColour, playerColour, hasTeams } = page;
  const grouped = hasTeams && teams.size <= MOST_GROUPS;
  const view = tableView(data.players, {
    pageSize: 40,
    hidden: grouped || !hasTeams ? ["team"] : [],
    sortKey: data.players.columns.find((column) => column.primary && addsUp(column))?.key,
    label: (column, value, row) =>
      column.key === "name"
        ? {
            ...page.pageOf(row === teams.get(row.id) ? "teams" : "players", row.id),
            text: value,
            colour: teams.size > 0 && teamColour(row.team ?? row.id),
          }
        : label(page, column, value, row),
    action: (column, row) => playerAction(page, column, row),
    groups: grouped ? (rows) => byTeam(page, rows) : null,
    decorate(tr, row) {
      tr.dataset.player = row.id;
      tr.classList.toggle("selected", row.id === state.player);
      tr.style.setProperty("--colour", teams.size > 0 ? playerColour(row.id) : "var(--accent)");
    },
  });
  onChange("player", (id) => {
    for (const tr of view.element.querySelectorAll("tr[data-player]")) {
      tr.classList.toggle("selected", tr.dataset.player === id);
    }
  });
  if (data.evidence.length > 0) {
    view.element.prepend(
      el(
        "p.aside",
        {},
        "Press an underlined number to see the events behind it, or a name to follow that player.",
      ),
    );
  }
  return tableSection(data.players, view);
}

function playerAction(page, column, row) {
  const { data, togglePlayer, evidenceOpener } = page;
  if (column.key === "name" && data.duration != null) {
    return { title: "Follow this player in the timeline and maps", run: () => togglePlayer(row.id) };
  }
  const run = evidenceOpener(column, row.id);
  return run ? { title: "Show the events behind this", run } : goToTime(page, column, row);
}

function byTeam({ teams }, rows) {
  const groups = [...teams.values()].map((team) => ({
    rows: rows.filter((row) => row.team === team.id),
    total: team,
  }));
  return [...groups, { rows: rows.filter((row) => !teams.has(row.team)) }].filter(
    (group) => group.rows.length > 0,
  );
}

/** The teams table, unless the totals in the players table and the scoreboard already say it all. */
export function teamsSection(page) {
  const { data, teams, players, teamColour } = page;
  const shownElsewhere = new Set(["score", ...data.players.columns.map((column) => column.key)]);
  const repeats =
    players.size > 0 &&
    teams.size <= 4 &&
    data.teams.columns.every((column) => shownElsewhere.has(column.key));
  const teamLabel = (column, value, row) =>
    column.key === "name"
      ? { ...page.pageOf("teams", row.id), text: value, colour: teamColour(row.id) }
      : label(page, column, value, row);
  return (
    !repeats &&
    tableSection(
      data.teams,
      tableView(data.teams, {
        label: teamLabel,
        decorate: (tr, row) => tr.style.setProperty("--colour", teamColour(row.id)),
      }),
    )
  );
}

/** One of the game's other tables. */
export function tableOf(page, table) {
  const { teams, players, playerColour } = page;
  return tableView(table, {
    label: (column, value, row) => label(page, column, value, row),
    action: (column, row) => goToTime(page, column, row),
    decorate: (tr, row) =>
      players.has(row.player) && teams.size > 0 && tr.style.setProperty("--colour", playerColour(row.player)),
  });
}

/** The table of rounds is in their own section, if there is one. */
export function otherTableSections(page) {
  return page.data.tables
    .filter((table) => table.key !== "rounds" || page.rounds.length === 0)
    .map((table) => tableSection(table, tableOf(page, table)));
}
