import { el } from "common/dom.js";
import { section } from "common/frame.js";
import { confirmed, field, formLine, pickList } from "tool/forms.js";
import { timesLine } from "tool/match-times.js";

const ROUTE = "/app/corrections";
const SAVED = "The correction is saved.";

function text(attributes) {
  return el("input", { name: "value", required: "", maxlength: 2000, autocomplete: "off", ...attributes });
}

export function personForms({ subject, id, name, inferred, others }, change) {
  const other = subject === "player" ? "account" : "team";
  return section(subject, name, [
    formLine(
      {
        name: "name",
        title: "Rename",
        hint: inferred
          ? "In the standings and on its page. Its logs name only a side, so it is known by its players."
          : "In every match.",
        controls: field("Name", text({ value: name })),
        action: "Rename",
      },
      ({ value }, status) => change(status, ROUTE, { subject, id, key: "name", value }, SAVED),
    ),
    others.length > 0 &&
      formLine(
        {
          name: "also",
          title: subject === "player" ? "Merge accounts" : "Merge teams",
          hint: `The other ${other}'s matches count as those of ${name}.`,
          controls: field(`Other ${other}`, pickList("value", others, { prompt: "Pick…" })),
          action: "Merge",
        },
        ({ value }, status) => change(status, ROUTE, { subject, id, key: "also", value }, SAVED),
      ),
  ]);
}

export function matchForms(root, data, change) {
  const { match } = data;
  const teams = match.teams.map(({ id, name }) => [id, name]);
  const sides = Map.groupBy(match.players, ({ team }) => new Map(teams).get(team) ?? "No side");
  const players = [...sides].map(([side, members]) => [side, members.map(({ id, name }) => [id, name])]);
  const line = (key, title, hint, controls, action = "Save") =>
    formLine({ name: key, title, hint, controls, action }, (values, status) =>
      change(
        status,
        ROUTE,
        { subject: "match", id: match.key, key, ...values },
        SAVED,
        () => key === "exclude" && {},
      ),
    );
  const now = (key) => match.details[key];

  return section(
    "match",
    match.id,
    [
      match.times && timesLine(match.times, change),
      teams.length > 0 &&
        line(
          "winner",
          "Winner",
          "As after a forfeit. The score stays as logged.",
          field(
            "Winner",
            pickList("value", [...teams, ["draw", "Nobody: a draw"]], {
              value: match.winner,
              prompt: "Pick…",
            }),
          ),
        ),
      teams.length > 1 &&
        players.length > 0 &&
        line("side", "A player's side", "In this match only.", [
          field("Player", pickList("player", players, { prompt: "Pick…" })),
          field("Side", pickList("value", teams, { prompt: "Pick…" })),
        ]),
      line("series", "Series", "Matches with the same name make one series.", [
        field("Name of the series", text({ value: now("series"), list: "series-names" })),
        el(
          "datalist",
          { id: "series-names" },
          data.series.map((value) => el("option", { value })),
        ),
      ]),
      line("note", "Note", "It is shown in the report.", field("Note", text({ value: now("note") }))),
      line(
        "video",
        "Video",
        "The report links to it.",
        field("Address", text({ type: "url", placeholder: "https://", value: now("video") })),
      ),
      line(
        "exclude",
        "Leave out",
        "For a warm-up, say. It is kept, but counts nowhere.",
        null,
        "Leave it out",
      ),
      removalLine(root, match, change),
    ],
    el("a", { href: match.page }, "Open its report"),
  );
}

function removalLine(root, match, change) {
  const warning =
    "It is deleted from the library. Its logs are not, so it comes back if they are added again or lie in a watched folder. To be rid of it for good, leave it out instead.";
  return formLine(
    {
      name: "remove",
      title: "Remove",
      hint: "Deletes it from the library.",
      action: "Remove…",
      danger: true,
    },
    async (_, status) => {
      if (await confirmed(root, `Remove ${match.id}?`, warning, "Remove the match")) {
        await change(status, "/app/remove", { match: match.key }, `${match.id} was removed.`, () => ({}));
      }
    },
  );
}
