import { get, post } from "app/api.js";
import { failureNote, openScreen } from "app/screen.js";
import { follow } from "app/tasks.js";
import { el, fill } from "common/dom.js";
import { matchForms, personForms } from "tool/correction-forms.js";
import { correctionList } from "tool/correction-list.js";
import { field, matchEntries, noMatches, pickList, screenTitle } from "tool/forms.js";

const SUBJECTS = ["match", "player", "team"];

/** What is picked lies in the address, as `match`, or as `player` or `team` with a `game`. */
export function mount(root, first) {
  const page = openScreen(root, first);

  /** Picks anew, if told whom, and shows the library as it now is. */
  async function reload(picked, news) {
    if (picked) {
      history.replaceState(null, "", `/corrections?${new URLSearchParams(picked)}`);
    }
    const address = location.search;
    const data = await get(`/app/corrections${address}`).catch((error) =>
      page.main.prepend(failureNote(error)),
    );
    if (data && address === location.search) {
      const focused = document.activeElement.closest(".pickers select")?.name;
      const typed = picked
        ? []
        : [...page.main.querySelectorAll("input")].filter((input) => input.value !== input.defaultValue);
      show(data, news);
      typed.forEach(restore);
      page.main.querySelector(`.pickers [name="${focused}"]`)?.focus();
    }
  }

  /** What was typed into another line is not saved yet, and must not be lost. */
  function restore({ form, name, value }) {
    const input = page.main.querySelector(`[data-form="${form.dataset.form}"] [name="${name}"]`);
    if (input) {
      input.value = value;
    }
  }

  /** Posts a change. `next(result)` may give whom to pick afterwards. */
  async function change(status, route, body, news, next) {
    const result = await follow(status, post(route, body));
    if (result) {
      await reload(next?.(result), news);
    }
  }

  function show(data, news) {
    if (data.matches.length + data.corrections.length + data.times.length === 0) {
      fill(page.main, noMatches("what they got wrong can be corrected here"), toast(news));
      return;
    }
    const asked = new URLSearchParams(location.search);
    const subject = SUBJECTS.find((each) => asked.has(each));
    const person = subject && subject !== "match" && findPerson(data.games, subject, asked);
    const found = subject === "match" ? data.match : person;
    fill(
      page.main,
      screenTitle(
        "Corrections",
        "Put right what the logs got wrong. What was logged is kept, so each correction can be taken back.",
      ),
      el(
        "section",
        { "aria-label": "What to correct" },
        pickers(data, subject, person, reload),
        subject &&
          !found &&
          el(
            "p.note",
            {},
            `The library has no such ${subject} now. It may have been left out, merged or removed.`,
          ),
      ),
      found && (person ? personForms(person, change) : matchForms(root, data, change)),
      correctionList(data, change),
      toast(news),
    );
  }
  show(first);
  return page.unmount;
}

function toast(news) {
  return news && el("p.toast", { role: "status" }, news);
}

/** Games may share an id, and a page names its game by title. */
function findPerson(games, subject, asked) {
  const id = asked.get(subject);
  const having = games.filter((game) => game[subject].some(([own]) => own === id));
  const game = having.find(({ title }) => title === asked.get("game")) ?? having[0];
  if (game) {
    const entries = peopleEntries(game[subject]);
    const [, name, inferred] = game[subject].find(([own]) => own === id);
    return {
      subject,
      id,
      game: game.title,
      name,
      inferred,
      others: entries.filter(([own]) => own !== id),
    };
  }
}

/** Sorts by name, and adds the id where that tells more. */
function peopleEntries(people) {
  return people
    .map(([id, name]) => [id, id.toLowerCase() === name.toLowerCase() ? name : `${name} (${id})`])
    .sort((a, b) => a[1].localeCompare(b[1], "en", { numeric: true }));
}

function pickers({ matches, match, games }, picked, person, pick) {
  const picker = (subject, entries, value, parse) =>
    field(
      `A ${subject}`,
      pickList(subject, entries, {
        prompt: "Pick…",
        value: subject === picked && value,
        onchange: ({ target }) => pick(target.value ? parse(target.value) : {}),
      }),
    );
  const ofPeople = (subject) => {
    const address = (id, game) => String(new URLSearchParams({ [subject]: id, game }));
    const groups = games.map((game) => [
      game.title,
      peopleEntries(game[subject]).map(([id, text]) => [address(id, game.title), text]),
    ]);
    return picker(subject, groups, person && address(person.id, person.game), (value) => value);
  };
  return el(
    "div.fields.pickers",
    {},
    picker("match", matchEntries(matches), match?.key, (key) => ({ match: key })),
    ofPeople("player"),
    ofPeople("team"),
  );
}
