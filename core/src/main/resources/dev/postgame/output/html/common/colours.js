import { colour } from "common/format.js";

const SERIES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** For each word, its colour and the series that look like it. */
const NAMED = new Map([
  ["red", ["var(--red)", [4]]],
  ["blue", ["var(--series-0)", [0, 5]]],
  ["blu", ["var(--series-0)", [0, 5]]],
  ["orange", ["var(--series-1)", [1, 4, 6]]],
  ["amber", ["var(--series-1)", [1, 4, 6]]],
  ["green", ["var(--series-2)", [2]]],
  ["pink", ["var(--series-3)", [3]]],
  ["yellow", ["var(--yellow)", [1, 6]]],
  ["purple", ["var(--series-7)", [7]]],
]);

const named = ({ id, name }) =>
  [id, ...(name ?? "").split(/\P{L}+/u)].map((word) => NAMED.get(word.toLowerCase())).find(Boolean);

/**
 * Returns `ofTeams`, in which a team that is named after a colour has it, and `spare(index)` for all that is no
 * team's.
 */
export function palette(teams) {
  const taken = new Set();
  const wanted = teams.map(named);
  const own = wanted.map((each, i) => {
    const first = each && wanted.findIndex((other) => other?.[0] === each[0]) === i;
    return first ? take(...each) : null;
  });
  function take(value, alike) {
    for (const index of alike) {
      taken.add(index);
    }
    return value;
  }
  const free = () => SERIES.filter((index) => !taken.has(index));
  const ofTeams = own.map((value, i) => {
    const [next] = free();
    return value ?? (next == null ? colour(i) : take(`var(--series-${next})`, [next]));
  });
  // With only two teams there are enough left to avoid the likes of theirs too.
  for (const [value, alike] of teams.length <= 2 ? NAMED.values() : []) {
    take(value, ofTeams.includes(value) ? alike : []);
  }
  const spare = free().length > 1 ? free() : SERIES;
  return {
    ofTeams,
    spareCount: spare.length,
    spare: (index) => `var(--series-${spare[index % spare.length]})`,
  };
}
